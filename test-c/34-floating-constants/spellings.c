int printf(const char *, ...);

int main(void) {
    printf("%g %g %g %g %g %g %g\n", 1.5, .25, 3., 1e3, 2.5E-2, 1e+2, 010.5);
    printf("%lu %lu %lu\n", sizeof 1.0, sizeof 1.0f, sizeof 1e1F);
}
