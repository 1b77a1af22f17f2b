int printf(const char *, ...);

struct __attribute__((packed)) tight { char tag; double value; };
struct roomy { _Alignas(32) long value; };

struct tight twice(struct tight t) { t.value *= 2; return t; }
long check(int first, struct roomy r) { return (long)&r % 32 + first + r.value; }

int main(void) {
    struct tight t = twice((struct tight){'x', 1.25});
    printf("%c %g %ld\n", t.tag, t.value, check(1, (struct roomy){41}));
}
