#include <stdio.h>
#define TRACED __attribute__((cleanup(trace)))

static void trace(int *p) { printf("[%d]", *p); *p = -1; }

struct pair { int a, b; };
static void wipe(struct pair *p) { p->a = p->b = 0; }
static struct pair make(void) {
    __attribute__((cleanup(wipe))) struct pair p = {1, 2};
    return p;
}

static int leave(int how) {
    TRACED int a = 1;
    for (TRACED int i = 10; i < 13; i++) {
        TRACED int b = 2, c = 3;
        char scratch[i];
        if (how == 0) return a + sizeof scratch;
        if (how == 1) break;
        if (how == 2) continue;
        if (how == 3) goto out;
    }
    putchar('-');
out:
    return a;
}

static void falls_off(void) { TRACED int a = 7; }

int main(void) {
    for (int how = 0; how < 5; how++)
        printf(" %d\n", leave(how));
    falls_off();
    printf(" %d\n", ({ TRACED int inner = 8; inner + 1; }));
    printf("%d\n", make().b);
}
