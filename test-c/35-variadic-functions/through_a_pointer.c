int printf(const char *, ...);

int next(__builtin_va_list *list) { return __builtin_va_arg(*list, int); }

int difference(int unused, ...) {
    __builtin_va_list list;
    __builtin_va_start(list, unused);
    int result = next(&list);
    result -= next(&list);
    __builtin_va_end(list);
    return result;
}

int main(void) {
    printf("%d %lu\n", difference(0, 10, 3), sizeof(__builtin_va_list));
}
