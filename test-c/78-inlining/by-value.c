// The callee changes its own copy of an argument.
//: options -O2
struct pair {
    int a, b;
};

static int down(int n) {
    n -= 1;
    return n;
}

static struct pair flip(struct pair p) {
    int t = p.a;
    p.a = p.b;
    p.b = t;
    return p;
}

__attribute__((noinline)) int f(int n) {
    struct pair p = {n, 2}, q = flip(p);
    return down(n) * 1000 + n * 100 + p.a * 10 + q.a;
}

int main(void) {
    if (f(5) != 4552) return 1;
    return 0;
}
