int printf(const char *, ...);

void compare(double a, double b) {
    printf("%d%d%d%d%d%d\n", a < b, a <= b, a == b, a != b, a >= b, a > b);
}

int main(void) {
    compare(-2, -1);
    compare(3, 3);
    compare(1, -1);
}
