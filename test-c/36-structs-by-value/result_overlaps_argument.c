// The result must not be built in a place that the callee can still read.
int printf(const char *, ...);

struct triple { long a, b, c; } t = {1, 2, 3};

struct triple rotated(struct triple *from) {
    struct triple result = {from->b, from->c, from->a};
    return result;
}

int main(void) {
    t = rotated(&t);
    printf("%ld %ld %ld\n", t.a, t.b, t.c);
}
