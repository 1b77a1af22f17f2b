// A NaN is not less than, equal to or greater than anything, itself included.
int printf(const char *, ...);

int main(void) {
    double zero = 0, nan = zero / zero;
    printf("%d%d%d%d", nan < zero, nan <= zero, nan > zero, nan >= zero);
    printf(" %d%d\n", nan == nan, nan != nan);
}
