//: options --backend ir
#include <stdarg.h>

struct pair { int first; double second; };

static double add(int count, va_list list) {
    double sum = 0;
    while (count--) {
        sum += va_arg(list, long);
        struct pair pair = va_arg(list, struct pair);
        sum += pair.first * pair.second + va_arg(list, double);
    }
    return sum;
}

static double twice(int count, ...) {
    va_list list, again;
    va_start(list, count);
    va_copy(again, list);
    return add(count, list) + add(count, again);
}

int main(void) {
    return twice(2, 1L, (struct pair){2, 0.5}, 0.25, 3L, (struct pair){4, 2}, 0.75) != 28;
}
