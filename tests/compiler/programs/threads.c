// Thread-local objects: with and without a first value, aligned, and with an address inside.
#include <stdio.h>

int plain = 3;
_Thread_local int counter = 5;
_Thread_local char zeros[100];
static _Thread_local _Alignas(64) struct { char c; int *p; long double x; } record = {1, &plain, 2.5};

int next(void) { static _Thread_local short n; return ++n; }

int main(void) {
    extern _Thread_local int counter;
    int *p = &counter;
    for (int i = 0; i < 100; i++) zeros[i] += counter++ + next();
    printf("%d %d %d %d %d\n", *p, zeros[99], *record.p, (int)(record.x * 2), (int)((long)&record % 64));
}
