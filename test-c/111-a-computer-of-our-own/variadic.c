//: options --backend w16
#include <stdarg.h>
#include <stdio.h>

void show(int pairs, ...) {
    va_list list;
    va_start(list, pairs);
    while (pairs--) {
        char *name = va_arg(list, char *);
        printf("%s %d\n", name, va_arg(list, int));
    }
    va_end(list);
}

int main(void) {
    show(2, "one", 1, "minus two", -2);
}
