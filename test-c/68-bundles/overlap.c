// Registers that are joined by a copy may still both be wanted.
//: options -O2
int swap(int n) {
    int a = 1, b = 2;
    while (n--) {
        int t = a;
        a = b;
        b = t;
    }
    return a * 10 + b;
}

int fibonacci(int n) {
    int a = 0, b = 1;
    while (n--) {
        int t = a + b;
        a = b;
        b = t;
    }
    return a;
}

int before(int n) {
    int x = 1, last;
    do {
        last = x;
        x += 3;
    } while (x < n);
    return last * 100 + x;
}

int main(void) {
    if (swap(3) != 21) return 1;
    if (fibonacci(10) != 55) return 2;
    if (before(9) != 710) return 3;
    return 0;
}
