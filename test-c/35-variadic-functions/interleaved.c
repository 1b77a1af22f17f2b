// The two kinds run out of registers at different times, and then share the stack.
int printf(const char *, ...);

void show(int pairs, ...) {
    __builtin_va_list list;
    __builtin_va_start(list, pairs);
    while (pairs--) {
        char *name = __builtin_va_arg(list, char *);
        printf("%s %g\n", name, __builtin_va_arg(list, double));
    }
    __builtin_va_end(list);
}

int main(void) {
    show(10, "a", .1, "b", .2, "c", .3, "d", .4, "e", .5,
         "f", .6, "g", .7, "h", .8, "i", .9, "j", 1.0);
}
