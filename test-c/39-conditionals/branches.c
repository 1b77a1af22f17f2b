#include <stdio.h>
#define LEVEL 2

int main(void) {
#if LEVEL == 1
    puts("one");
#elif LEVEL == 2
    puts("two");
#elif LEVEL >= 2
    puts("only the first true branch counts");
#else
    puts("many");
#endif
#ifdef LEVEL
    puts("defined");
#endif
#ifndef LEVEL
    puts("not defined");
#else
    puts("else");
#endif
}
