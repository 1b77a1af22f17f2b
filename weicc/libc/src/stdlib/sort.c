// Sorting and searching. qsort is a merge sort, so equal elements keep their order and no input
// is slow. If there is no memory to merge in, a heap sort does the job in place.
#include "../internal.h"
#include <stdlib.h>
#include <string.h>

struct sorting {
    size_t size; // of an element
    int (*compare)(const void *, const void *, void *);
    void *context;
    char *scratch; // room for half of the elements
};

// Elements are mostly ints, pointers or doubles, and those are not worth a call.
#define COPY_ELEMENT(to, from, size) \
    ((size) == sizeof(int)    ? (void)(*(int *)(to) = *(int *)(from)) \
     : (size) == sizeof(long) ? (void)(*(long *)(to) = *(long *)(from)) \
                              : (void)memcpy(to, from, size))

// The left half moves out of the way. The output then never catches up with the right half.
static void merge(const struct sorting *sorting, char *out, char *right, char *end) {
    size_t size = sorting->size;
    char *left = memcpy(sorting->scratch, out, right - out), *left_end = left + (right - out);
    for (; left < left_end && right < end; out += size) {
        if (sorting->compare(left, right, sorting->context) <= 0) {
            COPY_ELEMENT(out, left, size);
            left += size;
        } else {
            COPY_ELEMENT(out, right, size);
            right += size;
        }
    }
    memcpy(out, left, left_end - left);
}

static void merge_sort(const struct sorting *sorting, char *first, size_t count) {
    size_t half = count / 2;
    char *middle = first + half * sorting->size;
    if (half > 1)
        merge_sort(sorting, first, half);
    if (count - half > 1)
        merge_sort(sorting, middle, count - half);
    merge(sorting, first, middle, first + count * sorting->size);
}

static void swap(char *a, char *b, size_t size) {
    for (size_t i = 0; i < size; i++) {
        char byte = a[i];
        a[i] = b[i];
        b[i] = byte;
    }
}

// In a heap, no element is less than its children, which are at 2i + 1 and 2i + 2.
static void sift_down(const struct sorting *sorting, char *heap, size_t parent, size_t count) {
    size_t size = sorting->size;
    for (size_t child; (child = 2 * parent + 1) < count; parent = child) {
        char *left = heap + child * size;
        if (child + 1 < count && sorting->compare(left, left + size, sorting->context) < 0)
            child++;
        if (sorting->compare(heap + parent * size, heap + child * size, sorting->context) >= 0)
            return;
        swap(heap + parent * size, heap + child * size, size);
    }
}

static void heap_sort(const struct sorting *sorting, char *heap, size_t count) {
    for (size_t parent = count / 2; parent--;)
        sift_down(sorting, heap, parent, count);
    while (--count) {
        swap(heap, heap + count * sorting->size, sorting->size);
        sift_down(sorting, heap, 0, count);
    }
}

static void sort(struct sorting *sorting, void *elements, size_t count) {
    if (count < 2)
        return;
    _Alignas(max_align_t) char small[1024];
    size_t needed = count / 2 * sorting->size;
    sorting->scratch = needed <= sizeof small ? small : malloc(needed);
    if (sorting->scratch)
        merge_sort(sorting, elements, count);
    else
        heap_sort(sorting, elements, count);
    if (sorting->scratch != small)
        free(sorting->scratch);
}

void qsort_r(void *elements, size_t count, size_t size,
             int (*compare)(const void *, const void *, void *), void *context) {
    sort(&(struct sorting){size, compare, context, NULL}, elements, count);
}

// Arguments travel in registers, so a function of two is not troubled by a third.
void qsort(void *elements, size_t count, size_t size, int (*compare)(const void *, const void *)) {
    int (*with_context)(const void *, const void *, void *) = (void *)compare;
    sort(&(struct sorting){size, with_context, NULL, NULL}, elements, count);
}

void *bsearch(const void *key, const void *elements, size_t count, size_t size,
              int (*compare)(const void *, const void *)) {
    for (size_t low = 0, high = count; low < high;) {
        size_t middle = low + (high - low) / 2;
        char *element = (char *)elements + middle * size;
        int order = compare(key, element);
        if (order == 0)
            return element;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}
