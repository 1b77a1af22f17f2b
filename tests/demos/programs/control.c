// Jumps of every kind, long argument lists and variadic functions.
#include <stdarg.h>
#include <stdio.h>

static long nine(char a, short b, int c, long d, int e, int f, char g, unsigned short h, long i) {
    return a + 2 * (b + 3 * (c + 4 * (d + 5 * (e + 6 * (f + 7 * (g + 8 * (h + 9 * i)))))));
}

static long sum(int count, ...) {
    va_list list, copy;
    long total = 0;
    va_start(list, count);
    va_copy(copy, list);
    while (count--) total = total * 3 + va_arg(list, int);
    total += va_arg(copy, int);
    va_end(copy);
    va_end(list);
    return total;
}

static void late(int a, int b, int c, int d, int e, int f, const char *pattern, ...) {
    va_list list;
    va_start(list, pattern);
    printf("%s %d ", __func__, a + b + c + d + e + f);
    vprintf(pattern, list);
    va_end(list);
}

static int classify(long value) {
    int score = 0;
    switch (value) {
    case 0x700000005: score += 100;
    default: score += 10;
    case -1: score += 1; break;
    case 2: do { score += 3; case 3: score++; } while (score < 9);
    }
    return score;
}

int main(void) {
    int i = 2, steps = 0;
    goto inside;
    for (i = 0; i < 9; i++) {
        switch (i) { case 4: continue; case 5: break; }
        if (i == 7) break;
    inside:
        steps = steps * 10 + i;
    }
    printf("%d\n", steps);
    printf("%d %d %d %d %d\n", classify(0x700000005), classify(5), classify(-1), classify(2), classify(3));
    printf("%ld\n", nine(-1, 2, 3, 4, 5, nine(1, 1, 1, 1, 1, 1, 1, 1, i), -7, -8, sum(2, i, i)));
    printf("%ld\n", sum(9, 1, 2, 3, 4, 5, (char)-6, 7, 8, 9));
    late(1, 2, 3, 4, 5, 6, "%s %d\n", "tail", 7);
    if (i++ > 100 && i++) return 1;
    if (i++ || i++) printf("%d\n", i);
}
