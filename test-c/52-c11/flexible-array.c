#include <stdio.h>
#include <stdlib.h>

struct list { int length; long items[]; };

int main(void) {
    struct list *squares = malloc(sizeof *squares + 3 * sizeof(long));
    for (squares->length = 0; squares->length < 3; squares->length++)
        squares->items[squares->length] = squares->length * squares->length;
    printf("%s: %d %ld\n", __func__, squares->length, squares->items[2]);
}
