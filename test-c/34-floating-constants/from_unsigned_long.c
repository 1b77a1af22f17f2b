int printf(const char *, ...);

double widen(unsigned long n) { return n; }
float narrow(unsigned long n) { return n; }

int main(void) {
    printf("%.0f %.0f %.0f\n", widen(5), widen(-1), narrow(1UL << 63));
}
