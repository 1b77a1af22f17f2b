// A block with two ways in belongs to neither of them.
//: options -O2
int f(int a) {
    int r = 1;
    if (a > 2) r += 10;
    r *= 2;
    if (a & 1)
        r += 100;
    else
        r += 200;
    return r + 1;
}

int main(void) {
    if (f(0) != 203) return 1;
    if (f(3) != 123) return 2;
    if (f(4) != 223) return 3;
    return 0;
}
