int printf(const char *, ...);

static inline int square(int n) { return n * n; }
static inline int fourth(int n) { return square(square(n)); }

int main(void) {
    printf("%d\n", fourth(3));
}
