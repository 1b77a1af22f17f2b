// The new arguments are all worked out from the old ones.
//: options -O2
__attribute__((noinline)) int turn(int a, int b, int c, int n) {
    return n ? turn(b, c, a, n - 1) : a * 100 + b * 10 + c;
}

int main(void) {
    if (turn(1, 2, 3, 0) != 123) return 1;
    if (turn(1, 2, 3, 1) != 231) return 2;
    if (turn(1, 2, 3, 5) != 312) return 3;
    return 0;
}
