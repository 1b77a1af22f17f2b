#include <assert.h>
#include <setjmp.h>
#include <stdlib.h>

int use(long), fill(int *);
void release(int *);
typedef int spare __attribute__((unused));
struct pair { int first, rest[2]; };

void unused(int parameter) {
    int never; // unused-variable
    int started = use(1); // unused-variable
    static int kept; // unused-variable
    for (int i = 0;;) break; // unused-variable
    int measured, excused __attribute__((unused)), voided;
    [[maybe_unused]] int modern;
    __attribute__((cleanup(release))) int guard = 0;
    spare typed;
    (void)voided;
    use(sizeof measured);
}

int plain(void) { int x; return x; } // uninitialized
int through(void) { int *p; *p = 1; return 0; } // uninitialized
int counted(void) { int n; n++; return n; } // uninitialized
int too_soon(void) { int x; use(x); return fill(&x); } // uninitialized
void looped(void) {
    for (int i; i < 10; i++) // uninitialized
        use(1);
}
int by_address(void) { int x; fill(&x); return x; }
int both_arms(int c) { int x; if (c) x = 1; else x = 2; return x; }
int flagged(int c) { int x; if (c) x = 1; use(0); return c ? x : 0; }
int silenced(void) { int x = x; return use(0); }
int dead(void) { int x; if (0) use(x); return 0; }
int by_asm(void) { int x; __asm__("movl $1, %0" : "=r"(x)); return x; }
void previous(int n) {
    int last;
    for (int i = 0; i < n; i++) {
        if (i > 0)
            use(last);
        last = i;
    }
}
int jumped(jmp_buf back) {
    volatile int x;
    if (setjmp(back))
        return x;
    x = 1;
    longjmp(back, 1);
}

int nothing(void) {} // return-type
int sometimes(int c) { if (c) return 1; } // return-type
int cases(int c) { switch (c) { case 1: return 1; case 2: return 2; } } // return-type
int broken(int c) { while (1) if (use(c)) break; } // return-type
int always(int c) { if (c) return 1; else return 2; }
int forever(void) { for (;;) use(0); }
int leaves(int c) { if (c) return 1; exit(1); }
int aborts(void) { __builtin_abort(); }
int traps(void) { __builtin_unreachable(); }
int asserts(void) { assert(!"reached"); }
int decided(void) { switch (sizeof(int)) { case 4: return 1; case 8: return 2; } }
int main(void) {}

int *scalar(void) { int x = 0; return &x; } // return-local-addr
char *array(void) { char text[4] = "abc"; return text; } // return-local-addr
void *inside(struct pair p) { return &p.rest[1]; } // return-local-addr
int *literal(void) { return (int[]){1, 2} + 1; } // return-local-addr
int *lasting(void) { static int x; return &x; }
int *borrowed(struct pair *p) { return &p->rest[1]; }
int *held(int *p) { int *copies[] = {p}; return copies[0]; }
