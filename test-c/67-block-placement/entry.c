// The entry comes first, however much busier a loop is.
//: options -O2
int f(int n) {
    do {
        n = n & 1 ? 3 * n + 1 : n / 2;
        if (n == 40) return -1;
    } while (n > 4);
    return n;
}

int main(void) {
    if (f(6) != 3) return 1;
    if (f(13) != -1) return 2;
    if (f(2) != 1) return 3;
    return 0;
}
