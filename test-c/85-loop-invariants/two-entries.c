// The place in front of a loop may have several ways in, with a value for each.
//: options -O2
__attribute__((noinline)) int f(int c, int k, int n) {
    int s = 1;
    if (c) {
        s = 50;
        goto top;
    }
    n++;
top:
    s += k * k;
    if (--n > 0) goto top;
    return s;
}

int main(void) {
    if (f(0, 2, 3) != 17) return 1;
    if (f(1, 2, 3) != 62) return 2;
    return 0;
}
