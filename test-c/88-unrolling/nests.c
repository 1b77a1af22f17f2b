// Values may change places from round to round, and loops may nest.
//: options -O2
__attribute__((noinline)) int swap(int a, int b) {
    for (int i = 0; i < 3; i++) {
        int t = a;
        a = b;
        b = t + i;
    }
    return a * 100 + b;
}

__attribute__((noinline)) int nest(int x) {
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 2; j++) x = x * 2 + i - j;
    return x;
}

int main(void) {
    if (swap(10, 20) != 2112) return 1;
    if (nest(1) != 61) return 2;
    return 0;
}
