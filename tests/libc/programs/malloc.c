// Every block is filled with a pattern, which must survive whatever happens to the others.
#include "sweep.h"
#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static struct { unsigned char *memory; size_t size; } slots[300];
static int faults;

static size_t random_size(void) {
    return 1 + below(below(10) ? 200 : below(10) ? 5000 : below(10) ? 100000 : 3000000);
}

static void check(const unsigned char *memory, size_t size, unsigned char byte) {
    for (size_t i = 0; i < size; i += i < 40 || i + 1040 > size ? 7 : 997)
        faults += memory[i] != byte;
    faults += size && memory[size - 1] != byte;
}

int main(void) {
    for (int round = 0; round < 12000 * SCALE; round++) {
        int i = below(COUNT(slots));
        size_t size = random_size(), alignment = 16, old_size = slots[i].size;
        unsigned char *memory = slots[i].memory;
        check(memory, old_size, i);
        int action = below(8);
        if (action < 3) {
            memory = realloc(memory, size);
            check(memory, size < old_size ? size : old_size, i);
        } else {
            free(memory);
            if (action == 3)
                check(memory = calloc(size, 1), size, 0);
            else if (action == 4)
                memory = aligned_alloc(alignment <<= below(11), size);
            else
                memory = malloc(size);
        }
        faults += (uintptr_t)memory % alignment != 0;
        slots[i].memory = memset(memory, i, slots[i].size = size);
    }
    printf("faults: %d\n", faults);

    volatile size_t huge = SIZE_MAX;
    void *memory = malloc(0);
    printf("%d", memory != NULL);
    printf(" %d", !malloc(huge) && errno == ENOMEM);
    printf(" %d", !calloc(huge / 2 + 2, 2) && !realloc(memory, huge - 8) && !malloc(huge >> 17));
    printf(" %d", posix_memalign(&memory, 24, 8) == EINVAL);

    // Freed memory is used again, and a block at the edge of the heap grows where it is.
    uintptr_t address = (uintptr_t)(memory = malloc(100));
    free(memory);
    printf(" %d", (uintptr_t)malloc(100) == address);
    int moves = 0;
    memory = NULL;
    for (size_t size = 1; size < 20000; size++) {
        address = (uintptr_t)memory;
        memory = realloc(memory, size);
        moves += (uintptr_t)memory != address;
    }
    printf(" %d\n", moves < 200);
}
