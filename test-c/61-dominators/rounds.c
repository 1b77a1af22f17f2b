// The test runs once more than the body, which may not run at all.
//: options -O2
int tests;

int more(int i, int n) {
    tests++;
    return i < n;
}

int f(int n) {
    int i = 0;
    tests = 0;
    while (more(i, n)) i++;
    return i * 100 + tests;
}

int main(void) {
    if (f(0) != 1) return 1;
    if (f(1) != 102) return 2;
    if (f(5) != 506) return 3;
    return 0;
}
