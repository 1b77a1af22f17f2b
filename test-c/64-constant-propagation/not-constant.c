// A variable that starts as a constant need not stay one.
//: options -O2
int f(int n) {
    int x = 1;
    while (n--) x *= 2;
    return x;
}

int g(void) {
    int k = 3;
    switch (k) {
    case 0: return 5;
    case 1: return 6;
    case 2: return 7;
    case 3: return 8;
    case 4: return 9;
    }
    return 0;
}

int main(void) {
    if (f(0) != 1) return 1;
    if (f(4) != 16) return 2;
    if (g() != 8) return 3;
    return 0;
}
