// Variable-length arrays, alloca, over-aligned locals and large frames.
#include <stdio.h>
#include <string.h>

#define SHOW(x) printf("%d %ld\n", __LINE__, (long)(x))
struct wide { _Alignas(64) int a; int b; };
struct huge { char gap[3L << 30]; int last; };

long misalignment(void *p, long align) { return (long)p % align; }
long eight(long a, long b, long c, long d, long e, long f, char *g, long h) { return a + f + *g + h; }
int scribble(void) { volatile char zeros[9000] = {0}; return zeros[0]; }
__attribute__((aligned(128)))
struct wide pass(int n, struct wide w) { SHOW(misalignment(&w, 64)); w.b += n; return w; }
__attribute__((aligned(64))) void nothing(void) {}
void relay(void) { return nothing(); }

long loops(int n) {
    long sum = 0;
    int round = 0;
again:;
    char a[n];
    a[n - 1] = 1;
    sum += a[n - 1];
    if (++round < 1000) goto again;
    for (int i = 0; i < 1000; i++) {
        char b[n];
        b[0] = i;
        { char c[n]; c[0] = 2; if (i % 3) continue; sum += c[0]; }
        switch (i % 2) { case 0: { char d[n]; d[0] = 3; sum += d[0]; break; } }
        sum += ({ char e[n]; e[1] = b[0]; e[1]; });
    }
    return sum;
}

int grid(int rows, int columns, int cells[rows][columns]) {
    int (*row)[columns] = cells;
    row++;
    return (*row)[1] + sizeof *row + (row - cells);
}

int main(void) {
    SHOW(loops(100000));
    int n = 3, cells[n][n + 1], fixed[2][n];
    cells[1][1] = 40;
    n = 9;
    SHOW(grid(3, 4, cells)); SHOW(sizeof cells + sizeof fixed);
    _Alignas(128) char line[n];
    _Alignas(256) int one = 1;
    struct wide w = {1, 2}, many[3] = {[2].b = 5};
    SHOW(misalignment(line, 128) + misalignment(&one, 256) + misalignment(many, 64));
    SHOW(misalignment(&(struct wide){0}, 64));
    SHOW(pass(one, pass(2, w)).b + many[2].b);
    SHOW(eight(1, 2, 3, 4, 5, 6, strcpy(__builtin_alloca(n), "x"), 8));
    char big[1 << 20] = {[(1 << 20) - 1] = 7};
    SHOW(big[sizeof big - 1] + big[n]);
    struct huge *h = (struct huge *)((long)&one - (3L << 30));
    SHOW(h->last); SHOW(((int *)h)[3L << 28]); SHOW((char *)&h[n] - (char *)h);
    relay();
    char *lasting;
    { char brief[n]; lasting = strcpy(__builtin_alloca(n), strcpy(brief, "kept")); }
    scribble();
    SHOW(lasting[0]);
    SHOW(misalignment(pass, 128) + misalignment(nothing, 64));
    struct list { long items[40]; } kept[1];
    kept[scribble()] = ({ struct list gone[n]; gone[0].items[39] = 6; gone[0]; });
    SHOW(kept[0].items[39]);
}
