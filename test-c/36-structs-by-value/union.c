int printf(const char *, ...);

union number { double real; long whole; };

union number doubled(union number n) {
    n.real *= 2;
    return n;
}

int main(void) {
    union number n = {0.5};
    printf("%lx\n", doubled(n).whole);
}
