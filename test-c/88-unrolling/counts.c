// Off by one is easy here.
//: options -O2
__attribute__((noinline)) int up_to(int x) {
    for (int i = 0; i <= 3; i++) x = x * 3 + i;
    return x;
}

__attribute__((noinline)) int down(int x) {
    for (int i = 7; i > 0; i -= 3) x = x * 3 + i;
    return x;
}

__attribute__((noinline)) int once(int x) {
    int i = 9;
    do x += i;
    while (++i < 3);
    return x;
}

__attribute__((noinline)) int wraps(int x) {
    for (unsigned i = -2; i != 2; i++) x = x * 3 + 1;
    return x;
}

int main(void) {
    if (up_to(1) != 99) return 1;
    if (down(1) != 103) return 2;
    if (once(1) != 10) return 3;
    if (wraps(1) != 121) return 4;
    return 0;
}
