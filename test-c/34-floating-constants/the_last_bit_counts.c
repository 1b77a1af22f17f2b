// 1024 is exactly half a step here, so one more must round up.
int printf(const char *, ...);

double widen(unsigned long n) { return n; }

int main(void) {
    printf("%.0f\n%.0f\n", widen((1UL << 63) + 1024), widen((1UL << 63) + 1025));
}
