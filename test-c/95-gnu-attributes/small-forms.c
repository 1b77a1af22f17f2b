#include <stdio.h>

#define MAX(a, b) ({ __auto_type left = (a); __auto_type right = (b); left > right ? left : right; })
#define FIND(array, wanted) ({ \
    __label__ found; \
    int i = 0; \
    for (; i < 4; i++) if (array[i] == wanted) goto found; \
    i = -1; \
    found: i; })

struct point { int x, y; } p = {y: 2, x: 1};
int table[4] = {[2] 7, [0] 5};
const __auto_type ratio = 1.5f;

int main(void) {
    int calls = 0;
    __auto_type text = "decays";
    printf("%g %d %zu %zu\n", MAX(1, 2.5), MAX(++calls, 0), sizeof text, sizeof ratio);
    printf("%d %d %d\n", FIND(table, 7), FIND(table, 9), p.x * 10 + p.y);
}
