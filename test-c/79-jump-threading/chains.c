// One threaded jump leads to the next, and the phis beyond must hear of both.
//: options -O2
__attribute__((noinline)) int f(int a, int b) {
    int t = 0, u = 5;
    if (a) t = 1;
    if (t)
        u = b;
    else
        t = 2;
    if (t == 2) u += 10;
    return t * 100 + u;
}

int main(void) {
    if (f(0, 1) != 215) return 1;
    if (f(1, 1) != 101) return 2;
    return 0;
}
