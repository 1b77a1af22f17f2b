// A flag that is known on the way into a loop changes as it goes round.
//: options -O2
__attribute__((noinline)) int f(int n) {
    int first = 1, s = 0;
    do {
        if (first)
            s += 100;
        else
            s += n;
        first = 0;
    } while (--n > 0);
    return s;
}

int main(void) {
    if (f(1) != 100) return 1;
    if (f(4) != 106) return 2;
    return 0;
}
