// Neither label dominates the other, so neither is a header.
//: options -O2
int f(int n) {
    int s = 0;
    if (n & 1) goto b;
a:
    if (n <= 0) return s;
    s += n--;
b:
    if (n <= 0) return -s;
    s += 2 * n--;
    goto a;
}

int main(void) {
    if (f(0) != 0) return 1;
    if (f(1) != 2) return 2;
    if (f(4) != 14) return 3;
    if (f(7) != 44) return 4;
    return 0;
}
