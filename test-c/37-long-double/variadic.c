int printf(const char *, ...);

long double after_six(int unused, ...) {
    __builtin_va_list list;
    __builtin_va_start(list, unused);
    for (int i = 0; i < 6; i++)
        __builtin_va_arg(list, int);
    long double result = __builtin_va_arg(list, long double);
    __builtin_va_end(list);
    return result;
}

int main(void) {
    printf("%Lg\n", after_six(0, 1, 2, 3, 4, 5, 6, 7.5L));
}
