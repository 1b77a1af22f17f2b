#include <stdatomic.h>
#include <stdio.h>

int main(void) {
    atomic_int shared = 5;
    int expected = 4;
    int done = atomic_compare_exchange_strong(&shared, &expected, 9);
    printf("%d %d %d\n", done, expected, atomic_load(&shared));
    done = atomic_compare_exchange_strong(&shared, &expected, 9);
    printf("%d %d %d\n", done, expected, atomic_load(&shared));
}
