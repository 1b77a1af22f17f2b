// The value from the round before is still wanted after the loop.
//: options -O2
int f(int n) {
    int x = 1, before;
    do {
        before = x;
        x += 3;
    } while (x < n);
    return before;
}

int main(void) {
    if (f(0) != 1) return 1;
    if (f(5) != 4) return 2;
    if (f(11) != 10) return 3;
    return 0;
}
