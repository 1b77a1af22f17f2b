int printf(const char *, ...);

int main(void) {
    printf("%g %g %g\n", 3.4028235e38f, 1.4e-45f, 1e-40f);
    printf("%g %g\n", 1.7976931348623157e308, 0x1p-1074);
    printf("%g %g\n", 3e38f * 2, 1e308 * 10);
}
