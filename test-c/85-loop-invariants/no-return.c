// A call can guard a load too, by not coming back.
//: options -O2
void exit(int);

__attribute__((noinline)) void check(long k) {
    if (k > 3) exit(0);
}

__attribute__((noinline)) int f(long k, int n) {
    int a[4] = {1, 2, 3, n}, s = 0;
    do {
        check(k);
        s += a[k];
    } while (--n);
    return s;
}

int main(void) {
    f(1L << 40, 3);
    return 1;
}
