// What only a phi reads is still needed.
//: options -O2
int f(int a, int n) {
    int x = a * 3, y = 0;
    while (n--) {
        y = x;
        x = n + 7;
    }
    return y;
}

int main(void) {
    if (f(2, 0) != 0) return 1;
    if (f(2, 1) != 6) return 2;
    if (f(2, 3) != 8) return 3;
    return 0;
}
