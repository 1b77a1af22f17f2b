// Later designators override earlier ones, in the same way for static and for local objects.
#include <stdio.h>

int x, y;
struct bits { int a : 3, b : 9; char c; long d : 40; };
struct named { char name[6]; int *p; };
union either { int *p; char c; struct { short a, b; } s; };
struct __attribute__((packed)) tight { char c; int *p; short s; };
struct flexible { int n; short rest[]; } flexible = {1, {2, 3, [5] = 4}};

int which(int *p) { return p == &x ? 1 : p == &y ? 2 : p ? -1 : 0; }

#define TRY(storage) { \
    storage int a[20] = {[0 ... 19] = 1, [3 ... 7] = 2, 3, [5] = 4}; \
    storage int g[3][4] = {[0 ... 2] = {[1 ... 2] = 5}, [1][1] = 6, [2] = {7}}; \
    storage int h[3][4] = {[1][0] = 9, [0 ... 2][1 ... 2] = 5}; \
    storage int *p[5] = {[0 ... 4] = &x, [1 ... 2] = &y, [2] = 0}; \
    storage struct bits b[3] = {[1].b = 77, [2].a = 1, [0 ... 2].c = -2, [2].d = -5, [0].a = 3}; \
    storage struct named n[3] = {[0 ... 2] = {"hello", &x}, [1].name = "a", [2].name[1] = 'u'}; \
    storage union either u = {.p = &x, .c = 1}, v = {.s.a = 1, .s.b = 2}, w = {.c = 1, .p = &y}; \
    storage struct tight t[2] = {{1, &x, 2}, {3, &y, 4}}; \
    storage char s[100] = "ab", exact[2] = "cd"; \
    for (int i = 0; i < 20; i++) printf("%d ", a[i]); \
    for (int i = 0; i < 12; i++) printf("%d,%d ", g[i / 4][i % 4], h[i / 4][i % 4]); \
    for (int i = 0; i < 5; i++) printf("%d ", which(p[i])); \
    for (int i = 0; i < 3; i++) printf("\n%d %d %d %ld", b[i].a, b[i].b, b[i].c, (long)b[i].d); \
    for (int i = 0; i < 3; i++) printf("\n%s %d %d", n[i].name, n[i].name[3], which(n[i].p)); \
    printf("\n%d %d %d %d %d\n", u.c, v.s.a + v.s.b, which(w.p), which(t[1].p), t[1].s); \
    printf("%s %d %.2s\n", s, s[99], exact); }

int main(void) {
    TRY(static)
    TRY(auto)
    int calls = 0, once[4] = {[0 ... 3] = ++calls};
    printf("%d %d %d\n", calls, once[3], flexible.rest[5]);
}
