int printf(const char *, ...);

void twice(int unused, ...) {
    __builtin_va_list list, copy;
    __builtin_va_start(list, unused);
    __builtin_va_arg(list, int);
    __builtin_va_copy(copy, list);
    printf("%d\n", __builtin_va_arg(list, int));
    printf("%d\n", __builtin_va_arg(copy, int));
    __builtin_va_end(copy);
    __builtin_va_end(list);
    __builtin_va_start(list, unused);
    printf("%d\n", __builtin_va_arg(list, int));
    __builtin_va_end(list);
}

int main(void) {
    twice(0, 1, 2, 3);
}
