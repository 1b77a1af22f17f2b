// A half is true, though it would be 0 as an int.
int printf(const char *, ...);

int main(void) {
    double half = (double)1 / 2, zero = 0;
    printf("%d %d %d %d %d\n", (_Bool)half, !half, half && 1, !-zero, half ? 1 : 2);
}
