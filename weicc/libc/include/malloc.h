/* The allocator, with two of glibc's extensions. */
#ifndef _MALLOC_H
#define _MALLOC_H

typedef unsigned long size_t;

#undef NULL
#define NULL ((void *)0)

void *malloc(size_t);
void *calloc(size_t, size_t);
void *realloc(void *, size_t);
void free(void *);
void *memalign(size_t, size_t);
size_t malloc_usable_size(void *);

#endif
