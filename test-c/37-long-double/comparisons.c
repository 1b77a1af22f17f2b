int printf(const char *, ...);

void compare(long double a, long double b) {
    printf("%d%d%d%d%d%d %d\n", a < b, a <= b, a == b, a != b, a >= b, a > b, a ? 1 : 0);
}

int main(void) {
    compare(1, 1 + 0x1p-63L);
    compare(0, 0);
    compare(1, -1);
    compare(__builtin_nanl(""), 1);
}
