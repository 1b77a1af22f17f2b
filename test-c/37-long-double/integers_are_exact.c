int printf(const char *, ...);

int main(void) {
    unsigned long largest = -1;
    long odd = -9007199254740993;
    long double a = largest, b = odd;
    printf("%.0Lf %.0Lf %lu %ld\n", a, b, (unsigned long)a, (long)b);
}
