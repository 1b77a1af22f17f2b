// Each copy has its own registers, slots and ways out.
//: options -O2
static int sign(int x) {
    if (x < 0) return -1;
    if (x > 0) return 1;
    return 0;
}

static int pick(int i, int x) {
    int a[2] = {x, x + 1};
    return a[i];
}

static int count(void) {
    static int n;
    return ++n;
}

__attribute__((noinline)) int f(int a, int b) {
    return sign(a) * 100 + sign(b) * 10 + pick(a > 0, pick(b > 0, 1));
}

int main(void) {
    if (f(-5, 5) != -88) return 1;
    if (f(5, 0) != 102) return 2;
    if (count() != 1) return 3;
    if (count() != 2) return 4;
    return 0;
}
