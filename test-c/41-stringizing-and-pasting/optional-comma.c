#include <stdio.h>

#define OLD(format, ...) printf(format, ##__VA_ARGS__)
#define NEW(format, ...) printf(format __VA_OPT__(,) __VA_ARGS__)

int main(void) {
    OLD("none\n");
    OLD("%d %d\n", 1, 2);
    NEW("none\n");
    NEW("%d %d\n", 1, 2);
}
