int printf(const char *, ...);

struct pair { double x; long n; };

struct pair make(int n) {
    struct pair p = {n / 2.0, n};
    return p;
}

void show(struct pair a, struct pair b) { printf("%g %ld %g %ld\n", a.x, a.n, b.x, b.n); }

int main(void) {
    show(make(1), make(3));
}
