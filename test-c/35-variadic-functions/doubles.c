int printf(const char *, ...);

void show(double first, ...) {
    __builtin_va_list list;
    __builtin_va_start(list, first);
    for (double x = first; x; x = __builtin_va_arg(list, double))
        printf("%g\n", x);
    __builtin_va_end(list);
}

int main(void) {
    show(1.5, 2.5f, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5, 9.5, 10.5, 0.0);
}
