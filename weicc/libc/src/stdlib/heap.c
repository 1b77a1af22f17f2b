// Free blocks: sorting them into bins by size, splitting them, and merging neighbours.
// No two free blocks are ever next to each other. The boundary tags are Donald Knuth's idea.
#include "heap.h"

enum { BIN_COUNT = 128, SMALLEST_REGION = 1 << 20, LARGEST_STEP = 64 << 20 };

static struct block *bins[BIN_COUNT];
static size_t heap_size;

// Each small size has a bin of its own. Above those, there are four bins for each doubling.
static int bin_for(size_t size) {
    if (size <= LARGEST_SMALL_BLOCK)
        return size / ALIGNMENT;
    int bin = LARGEST_SMALL_BLOCK / ALIGNMENT + 1;
    size_t quarters = size / (LARGEST_SMALL_BLOCK / 4);
    for (; quarters >= 8; quarters >>= 1)
        bin += 4;
    return MIN(bin + quarters - 4, BIN_COUNT - 1);
}

static void add_to_bin(struct block *block, size_t size) {
    struct block **bin = &bins[bin_for(size)], *after = BLOCK_AT(block, size);
    block->header = WORD_BEFORE(after) = size;
    after->header |= AFTER_FREE;
    block->previous = NULL;
    block->next = *bin;
    if (*bin)
        (*bin)->previous = block;
    *bin = block;
}

static void remove_from_bin(struct block *block) {
    if (block->previous)
        block->previous->next = block->next;
    else
        bins[bin_for(SIZE_OF(block))] = block->next;
    if (block->next)
        block->next->previous = block->previous;
    BLOCK_AFTER(block)->header &= ~(size_t)AFTER_FREE;
}

// Adds a region with room for a block of `size`. Regions get larger as the heap does.
bool __heap_grow(size_t size) {
    size_t needed = ROUND_UP(size + 2 * HEADER_SIZE, SMALLEST_REGION);
    size_t length = MAX(needed, MIN(heap_size, LARGEST_STEP));
    char *region = __map_memory(length);
    if (!region)
        region = __map_memory(length = needed);
    if (!region)
        return false;
    heap_size += length;
    BLOCK_AT(region, length - HEADER_SIZE)->header = IN_USE; // a fence, to stop merging
    add_to_bin(BLOCK_AT(region, HEADER_SIZE), length - 2 * HEADER_SIZE);
    return true;
}

// A whole free block of at least `size`, now in use; or NULL. Only the first bin can hold
// blocks that are too small, and a few tries there keep the search short.
struct block *__heap_take(size_t size) {
    for (int bin = bin_for(size); bin < BIN_COUNT; bin++) {
        int tries = 8;
        for (struct block *block = bins[bin]; block && tries--; block = block->next) {
            if (SIZE_OF(block) >= size) {
                remove_from_bin(block);
                block->header |= IN_USE;
                return block;
            }
        }
    }
    return NULL;
}

void __heap_release(struct block *block) {
    size_t size = SIZE_OF(block);
    struct block *after = BLOCK_AT(block, size);
    if (!(after->header & IN_USE)) {
        remove_from_bin(after);
        size += SIZE_OF(after);
    }
    block->header &= ~(size_t)IN_USE; // even if merged away, so that a second free is noticed
    if (block->header & AFTER_FREE) {
        block = BLOCK_AT(block, -(ptrdiff_t)WORD_BEFORE(block));
        remove_from_bin(block);
        size += SIZE_OF(block);
    }
    add_to_bin(block, size);
}

// Cuts a block in use down to `size`, and gives the rest as a second block in use.
// If the rest would be too small to be a block, it stays attached and the result is NULL.
struct block *__heap_split(struct block *block, size_t size) {
    size_t excess = SIZE_OF(block) - size;
    if (excess < SMALLEST_BLOCK)
        return NULL;
    struct block *rest = BLOCK_AT(block, size);
    block->header -= excess;
    rest->header = excess | IN_USE;
    return rest;
}

void __heap_trim(struct block *block, size_t size) {
    struct block *rest = __heap_split(block, size);
    if (rest)
        __heap_release(rest);
}

// Makes a block in use at least `size` long, if the block after it is free and large enough.
bool __heap_extend(struct block *block, size_t size) {
    struct block *after = BLOCK_AFTER(block);
    if (after->header & IN_USE || SIZE_OF(block) + SIZE_OF(after) < size)
        return false;
    remove_from_bin(after);
    block->header += SIZE_OF(after);
    return true;
}
