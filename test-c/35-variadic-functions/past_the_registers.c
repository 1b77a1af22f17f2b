// The seventh integer is the first on the stack.
int printf(const char *, ...);

void show(int count, ...) {
    __builtin_va_list list;
    __builtin_va_start(list, count);
    while (count--)
        printf("%ld\n", __builtin_va_arg(list, long));
    __builtin_va_end(list);
}

int main(void) {
    show(7, 1L, 2L, 3L, 4L, 5L, 6L, 1L << 40);
}
