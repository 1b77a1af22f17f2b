int printf(const char *, ...);

struct pair { long n; double x; };
struct triple { long a, b, c; };

void show(int count, ...) {
    __builtin_va_list list;
    __builtin_va_start(list, count);
    printf("%ld\n", __builtin_va_arg(list, struct triple).c);
    while (count--) {
        struct pair p = __builtin_va_arg(list, struct pair);
        printf("%ld %g\n", p.n, p.x);
    }
    printf("%g\n", __builtin_va_arg(list, double));
    __builtin_va_end(list);
}

int main(void) {
    struct pair p = {1, 2.5}, last = {3, 4.5};
    struct triple t = {5, 6, 7};
    show(6, t, p, p, p, p, p, last, 8.5);
}
