// Only some of the ways in decide the test.
//: options -O2
static _Bool is_digit(int c) { return c >= '0' && c <= '9'; }

__attribute__((noinline)) int f(int a, int b) {
    int t = a ? b : 0;
    if (t > 2) return t;
    return -t;
}

__attribute__((noinline)) int digits(const char *s) {
    int n = 0;
    for (; *s; s++)
        if (is_digit(*s)) n++;
    return n;
}

int main(void) {
    if (f(0, 5) != 0) return 1;
    if (f(1, 5) != 5) return 2;
    if (f(1, 2) != -2) return 3;
    if (digits("a1 22:") != 3) return 4;
    return 0;
}
