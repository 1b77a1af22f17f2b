// The block that is skipped may compute and store things too.
//: options -O2
int g;

__attribute__((noinline)) int f(int a, int b) {
    int t = 0;
    if (a > 3) t = 1;
    int x = b + t;
    g += x;
    if (t) return x * 2;
    return x * 3;
}

int main(void) {
    if (f(5, 10) != 22) return 1;
    if (f(1, 10) != 30) return 2;
    if (g != 21) return 3;
    return 0;
}
