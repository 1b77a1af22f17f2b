// The library reads our va_list, so its layout must be the standard one.
int printf(const char *, ...);
int vprintf(const char *, __builtin_va_list);

void note(int level, const char *format, ...) {
    __builtin_va_list list;
    __builtin_va_start(list, format);
    printf("[%d] ", level);
    vprintf(format, list);
    __builtin_va_end(list);
}

int main(void) {
    note(1, "%s %g %d %d %g %d %c\n", "mixed", 0.5, 1, 2, 1.5, 3, 'z');
}
