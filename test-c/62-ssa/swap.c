// A block's phis act at once.
//: options -O2
int f(int n) {
    int a = 1, b = 2;
    while (n--) {
        int t = a;
        a = b;
        b = t;
    }
    return a * 10 + b;
}

double g(int n) {
    double a = 1, b = 2, c = 3;
    while (n--) {
        double t = a;
        a = b;
        b = c;
        c = t;
    }
    return a * 100 + b * 10 + c;
}

int main(void) {
    if (f(0) != 12) return 1;
    if (f(1) != 21) return 2;
    if (f(4) != 12) return 3;
    if (g(1) != 231) return 4;
    if (g(2) != 312) return 5;
    return 0;
}
