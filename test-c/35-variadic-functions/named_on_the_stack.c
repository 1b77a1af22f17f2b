int printf(const char *, ...);

int eighth(int a, int b, int c, int d, int e, int f, int g, ...) {
    __builtin_va_list list;
    __builtin_va_start(list, g);
    int result = __builtin_va_arg(list, int);
    __builtin_va_end(list);
    return result;
}

int main(void) {
    printf("%d\n", eighth(1, 2, 3, 4, 5, 6, 7, 8));
}
