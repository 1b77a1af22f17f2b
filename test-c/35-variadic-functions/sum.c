int printf(const char *, ...);

int sum(int count, ...) {
    __builtin_va_list list;
    __builtin_va_start(list, count);
    int total = 0;
    while (count--)
        total += __builtin_va_arg(list, int);
    __builtin_va_end(list);
    return total;
}

int main(void) {
    printf("%d %d\n", sum(0), sum(3, 1, 20, -300));
}
