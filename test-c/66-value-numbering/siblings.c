// What one arm computed is not there in the other, nor after them.
//: options -O2
int f(int a, int b, int c) {
    int r;
    if (c)
        r = a * b + 1;
    else
        r = a * b + 2;
    return r + a * b;
}

int g(int a, int b) {
    int r = 0;
    if (a < b) r = 1;
    if (a < b) r += 10;
    return r;
}

int main(void) {
    if (f(2, 3, 0) != 14) return 1;
    if (f(4, 5, 1) != 41) return 2;
    if (g(1, 2) != 11) return 3;
    if (g(2, 1) != 0) return 4;
    return 0;
}
