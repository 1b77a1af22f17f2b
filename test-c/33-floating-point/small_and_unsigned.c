int printf(const char *, ...);

int main(void) {
    signed char small = -3;
    unsigned large = 4000000000;
    double a = small, b = large;
    printf("%f %f %u %d\n", a, b, (unsigned)b, (unsigned char)(a + 203));
}
