// The callee changes its own copy, not the caller's.
int printf(const char *, ...);

struct table { long values[50]; };

struct table scaled(int by, struct table t, int plus) {
    for (int i = 0; i < 50; i++)
        t.values[i] = t.values[i] * by + plus;
    return t;
}

int main(void) {
    struct table t = {{1, 2}}, u = scaled(10, t, 3);
    printf("%ld %ld %ld\n", t.values[1], u.values[1], scaled(2, u, 1).values[49]);
}
