int printf(const char *, ...);

int main(void) {
    printf("%g %g %g %g %d\n", 0x1p4, 0x1.8p1, 0X.4P-1f, 0xa.p0, 0x1e3);
}
