// The heap starts at the end of the program and grows towards the stack.
//
// It is a row of blocks, each of which starts with a word: its size, plus 1 if it is in use.
// malloc takes the first free block that is large enough, and joins free neighbours as it looks.
#include <stdlib.h>
#include <string.h>

enum { IN_USE = 1, HEADER = sizeof(size_t), STACK_RESERVE = 1024 };

#define WORD(block) (*(size_t *)(block))
#define SIZE(block) (WORD(block) & ~IN_USE)

extern char _end[];
void __bound(void *lowest);

static char *top = _end;

static void set_top(char *address) {
    __bound(top = address);
}

static char *first_fit(size_t size) {
    for (char *block = _end; block < top; block += SIZE(block)) {
        if (WORD(block) & IN_USE)
            continue;
        char *next = block + WORD(block);
        while (next < top && !(WORD(next) & IN_USE))
            next += WORD(next);
        if (next == top) {
            set_top(block);
            break;
        }
        WORD(block) = next - block;
        if (WORD(block) > size)
            WORD(block + size) = WORD(block) - size;
        if (WORD(block) >= size)
            return block;
    }
    return NULL;
}

void *malloc(size_t wanted) {
    size_t size = HEADER + wanted + wanted % 2;
    if (size < wanted)
        return NULL;
    char *block = first_fit(size);
    if (!block) {
        size_t gap = (size_t)&wanted - (size_t)top;
        if (gap < STACK_RESERVE || gap - STACK_RESERVE < size)
            return NULL;
        block = top;
        set_top(top + size);
    }
    WORD(block) = size | IN_USE;
    return block + HEADER;
}

void free(void *memory) {
    if (memory)
        WORD((char *)memory - HEADER) &= ~IN_USE;
}

void *calloc(size_t count, size_t size) {
    void *memory = size && count > (size_t)-1 / size ? NULL : malloc(count * size);
    return memory ? memset(memory, 0, count * size) : NULL;
}

void *realloc(void *old, size_t size) {
    if (!old)
        return malloc(size);
    size_t room = SIZE((char *)old - HEADER) - HEADER;
    if (size <= room)
        return old;
    void *new = malloc(size);
    if (new) {
        memcpy(new, old, room);
        free(old);
    }
    return new;
}
