#include <inttypes.h>
#include <stddef.h>
#include <stdio.h>

void say(int level, const char *format, ...) __attribute__((format(printf, 2, 3)));
void ask(const char *format, ...) __attribute__((__format__(__scanf__, 1, 2)));
void other(const char *format, ...);

void printing(int i, long l, double d, float f, char *s, size_t z, long double x, wchar_t *w) {
    struct { unsigned bits : 3; enum { A } e; } r = {0};
    printf("%d %5.2f %-8s %c %%d %ld %zu %#x %p %Lg\n", i, f, s, *s, l, z, i, (void *)s, x);
    printf("%*d %.*s %hhd %hu %lf %ls %lc %m %n", i, i, i, s, i, i, d, w, *w, &i);
    printf("%u %d %" PRIu64 " %td %jd", r.bits, r.e, (uint64_t)l, s - s, (intmax_t)l);
    printf("%2$s %1$d", i, s);
    printf(s, i);
    other("%d", s);
    printf("%d", d); // format
    printf("%f", i); // format
    printf("%d", l); // format
    printf("%lu", i); // format
    printf("%s", i); // format
    printf("%s", &i); // format
    printf("%c", s); // format
    printf("%p", l); // format
    printf("%f", x); // format
    printf("%*d", l, i); // format
    printf("%d", r); // format
    printf("%d %d", i); // format
    printf("100%"); // format
    printf("%y"); // format
    printf("done", i); // format-extra-args
    fprintf(stderr, "%s", d); // format
    snprintf(s, z, "%d", s); // format
    __builtin_printf("%d", s); // format
    say(1, "%s", i); // format
}

void scanning(int i, long l, double d, float f, char *s, short h, void *p) {
    scanf("%d %ld %lf %f %9s %hd %*d %c %[^]%d] %p %ms %%", &i, &l, &d, &f, s, &h, s, s, &p, &s);
    scanf("%d", i); // format
    scanf("%f", &d); // format
    scanf("%lf", &f); // format
    scanf("%d", &h); // format
    sscanf(s, "%s", &s); // format
    scanf("%*d", &i); // format-extra-args
    ask("%d", &l); // format
}
