#include <stdlib.h>

static int compare(const void *a, const void *b) {
    if (*(const int *)a == 3)
        abort();
    return *(const int *)a - *(const int *)b;
}

int main(void) {
    int numbers[] = {1, 2, 3, 4};
    qsort(numbers, 4, sizeof *numbers, compare);
    return numbers[0];
}
