int printf(const char *, ...);

struct holder { char tag; long double value; };

int main(void) {
    printf("%lu %lu %lu\n", sizeof(long double), _Alignof(long double), sizeof(struct holder));
    printf("%lu %lu\n", sizeof 1.0L, sizeof(1.0l + 1.0));
}
