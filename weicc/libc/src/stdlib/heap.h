// The heap: regions of memory from the kernel, each cut into blocks that lie end to end.
//
//     in use:  | header | the program's bytes                 |
//     free:    | header | next | previous | ...        | size |
//
// A header is the block's size, a multiple of 16, with flags in the four low bits. It lies
// 8 bytes before a multiple of 16, so that the program's bytes are aligned. A free block repeats
// its size in its last word, where the block after it can find it and merge with it.
#include "../internal.h"

struct block {
    size_t header;
    struct block *next, *previous;
};

enum {
    IN_USE = 1,     // not in a bin, and not to be merged with
    AFTER_FREE = 2, // the block before this one is free
    MAPPED = 4,     // has pages of its own, outside any region
    CACHED = 8,     // the program has freed it, but malloc keeps it at hand
    FLAGS = 15,
};

enum { HEADER_SIZE = 8, ALIGNMENT = 16, SMALLEST_BLOCK = 32, LARGEST_SMALL_BLOCK = 512 };

#define SIZE_OF(block) ((block)->header & ~(size_t)FLAGS)
#define BLOCK_AT(base, offset) ((struct block *)((char *)(base) + (offset)))
#define BLOCK_AFTER(block) BLOCK_AT(block, SIZE_OF(block))
#define BLOCK_OF(memory) BLOCK_AT(memory, -HEADER_SIZE)
#define MEMORY_OF(block) ((void *)&(block)->next)
#define WORD_BEFORE(block) (((size_t *)(block))[-1])

bool __heap_grow(size_t size);
struct block *__heap_take(size_t size);
void __heap_release(struct block *block);
struct block *__heap_split(struct block *block, size_t size);
void __heap_trim(struct block *block, size_t size);
bool __heap_extend(struct block *block, size_t size);
