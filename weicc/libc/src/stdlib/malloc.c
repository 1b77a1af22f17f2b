// malloc and its family. A request goes one of three ways, by its size:
//
//   small    from a cache of freed blocks of just that size, or else off the front of a spare
//            block. Both take a few instructions, and most requests are small.
//   medium   from the heap's bins (heap.c).
//   large    straight from the kernel, which gets the pages back on free.
#include "heap.h"
#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#define LARGEST_REQUEST ((size_t)1 << 47) // the whole address space
#define BLOCK_SIZE_FOR(request) \
    ((request) <= SMALLEST_BLOCK - HEADER_SIZE ? SMALLEST_BLOCK \
                                               : ROUND_UP((request) + HEADER_SIZE, ALIGNMENT))

enum { SPARE_SIZE = 32 << 10, HIGHEST_THRESHOLD = 32 << 20 };

static struct block *caches[LARGEST_SMALL_BLOCK / ALIGNMENT + 1];
static struct block *spare;
static size_t mapping_threshold = 256 << 10;

// A mapped block reaches to the last word of its pages. The word before it says how far back
// they begin.
static struct block *place_in_pages(char *pages, size_t length, size_t offset) {
    struct block *block = BLOCK_AT(pages, offset);
    WORD_BEFORE(block) = offset;
    block->header = (length - offset - HEADER_SIZE) | MAPPED | IN_USE;
    return block;
}

static char *pages_of(struct block *block) {
    return (char *)block - WORD_BEFORE(block);
}

static size_t length_of_pages(struct block *block) {
    return WORD_BEFORE(block) + SIZE_OF(block) + HEADER_SIZE;
}

static struct block *map_block(size_t size) {
    size_t length = ROUND_UP(size + 2 * HEADER_SIZE, PAGE_SIZE);
    char *pages = __map_memory(length);
    return pages ? place_in_pages(pages, length, HEADER_SIZE) : NULL;
}

// The kernel can move pages without copying them.
static struct block *remap_block(struct block *block, size_t size) {
    size_t offset = WORD_BEFORE(block), old_length = length_of_pages(block);
    size_t length = ROUND_UP(offset + size + HEADER_SIZE, PAGE_SIZE);
    if (length == old_length)
        return block;
    int saved_errno = errno;
    long pages = SYSTEM_CALL(SYS_mremap, pages_of(block), old_length, length, MREMAP_MAYMOVE);
    errno = saved_errno;
    return pages == -1 ? NULL : place_in_pages((char *)pages, length, offset);
}

static void unmap_block(struct block *block) {
    // A program that frees a block of this size is likely to want another, and the heap can
    // reuse memory without asking the kernel.
    if (SIZE_OF(block) <= HIGHEST_THRESHOLD)
        mapping_threshold = MAX(mapping_threshold, SIZE_OF(block));
    SYSTEM_CALL(SYS_munmap, pages_of(block), length_of_pages(block));
}

static void release_spare(void) {
    if (spare)
        __heap_release(spare);
    spare = NULL;
}

static void empty_caches(void) {
    for (size_t i = 0; i < COUNT(caches); i++) {
        while (caches[i]) {
            struct block *block = caches[i];
            caches[i] = block->next;
            __heap_release(block);
        }
    }
}

// Before the heap grows, the cached blocks get their chance to merge into something larger.
static struct block *take_block(size_t least, size_t most) {
    struct block *block = __heap_take(least);
    if (!block) {
        empty_caches();
        block = __heap_take(least);
    }
    if (!block && __heap_grow(least))
        block = __heap_take(least);
    if (block && SIZE_OF(block) > most)
        __heap_trim(block, most);
    return block;
}

static struct block *cut_from_spare(size_t size) {
    if (!spare || SIZE_OF(spare) < size) {
        release_spare();
        if (!(spare = take_block(size, SPARE_SIZE)))
            return NULL;
    }
    struct block *block = spare;
    spare = __heap_split(block, size);
    return block;
}

static struct block *new_block(size_t size) {
    if (size <= LARGEST_SMALL_BLOCK)
        return cut_from_spare(size);
    return size <= mapping_threshold ? take_block(size, size) : map_block(size);
}

void *malloc(size_t request) {
    if (request > LARGEST_REQUEST)
        return FAIL(ENOMEM, NULL);
    size_t size = BLOCK_SIZE_FOR(request);
    struct block *block;
    if (size <= LARGEST_SMALL_BLOCK && (block = caches[size / ALIGNMENT])) {
        caches[size / ALIGNMENT] = block->next;
        block->header &= ~(size_t)CACHED;
    } else if (!(block = new_block(size))) {
        return FAIL(ENOMEM, NULL);
    }
    return MEMORY_OF(block);
}

// Not every stray pointer can be told from a good one, but the common mistakes can.
static struct block *checked_block(void *memory) {
    struct block *block = BLOCK_OF(memory);
    if ((size_t)memory % ALIGNMENT || SIZE_OF(block) - SMALLEST_BLOCK > LARGEST_REQUEST)
        __abort_with("free(): invalid pointer: not from malloc, or its header was overwritten\n");
    if ((block->header & (IN_USE | CACHED)) != IN_USE)
        __abort_with("free(): double free detected, or the pointer is not from malloc\n");
    return block;
}

void free(void *memory) {
    if (!memory)
        return;
    struct block *block = checked_block(memory);
    size_t size = SIZE_OF(block);
    if (block->header & MAPPED) {
        unmap_block(block);
    } else if (size <= LARGEST_SMALL_BLOCK) {
        block->header |= CACHED;
        block->next = caches[size / ALIGNMENT];
        caches[size / ALIGNMENT] = block;
    } else {
        __heap_release(block);
    }
}

static size_t saturating_product(size_t count, size_t size) {
    bool may_overflow = (count | size) >> 32 && size;
    return may_overflow && count > (size_t)-1 / size ? (size_t)-1 : count * size;
}

void *calloc(size_t count, size_t size) {
    size_t total = saturating_product(count, size);
    void *memory = malloc(total);
    // Fresh pages are zeros already, and cost nothing for as long as they stay untouched.
    if (memory && !(total > mapping_threshold && BLOCK_OF(memory)->header & MAPPED))
        memset(memory, 0, total);
    return memory;
}

static struct block *resize_without_copying(struct block *block, size_t size) {
    if (block->header & MAPPED)
        return remap_block(block, size);
    if (size > SIZE_OF(block)) {
        if (BLOCK_AFTER(block) == spare)
            release_spare();
        if (!__heap_extend(block, size))
            return NULL;
    }
    __heap_trim(block, size);
    return block;
}

void *realloc(void *memory, size_t request) {
    if (!memory)
        return malloc(request);
    if (!request) {
        free(memory);
        return NULL;
    }
    if (request > LARGEST_REQUEST)
        return FAIL(ENOMEM, NULL);
    struct block *block = checked_block(memory);
    struct block *resized = resize_without_copying(block, BLOCK_SIZE_FOR(request));
    if (resized)
        return MEMORY_OF(resized);
    void *moved = malloc(request);
    if (moved) {
        memcpy(moved, memory, MIN(request, SIZE_OF(block) - HEADER_SIZE));
        free(memory);
    }
    return moved;
}

void *reallocarray(void *memory, size_t count, size_t size) {
    return realloc(memory, saturating_product(count, size));
}

// Takes a block with room to spare, and gives back what lies before and after the aligned part.
void *aligned_alloc(size_t alignment, size_t request) {
    if (alignment & (alignment - 1))
        return FAIL(EINVAL, NULL);
    if (alignment <= ALIGNMENT)
        return malloc(request);
    if (request > LARGEST_REQUEST || alignment > LARGEST_REQUEST)
        return FAIL(ENOMEM, NULL);
    size_t size = BLOCK_SIZE_FOR(request);
    struct block *whole = new_block(SMALLEST_BLOCK + alignment + size);
    if (!whole)
        return FAIL(ENOMEM, NULL);
    size_t start = (size_t)MEMORY_OF(whole);
    size_t gap = ROUND_UP(start + SMALLEST_BLOCK, alignment) - start;
    if (whole->header & MAPPED) {
        size_t offset = HEADER_SIZE + gap;
        return MEMORY_OF(place_in_pages(pages_of(whole), length_of_pages(whole), offset));
    }
    struct block *block = __heap_split(whole, gap);
    __heap_release(whole);
    __heap_trim(block, size);
    return MEMORY_OF(block);
}

void *memalign(size_t alignment, size_t request) {
    return aligned_alloc(alignment, request);
}

int posix_memalign(void **result, size_t alignment, size_t request) {
    if (alignment < sizeof(void *))
        return EINVAL;
    void *memory = aligned_alloc(alignment, request);
    if (!memory)
        return errno;
    *result = memory;
    return 0;
}

size_t malloc_usable_size(void *memory) {
    return memory ? SIZE_OF(BLOCK_OF(memory)) - HEADER_SIZE : 0;
}
