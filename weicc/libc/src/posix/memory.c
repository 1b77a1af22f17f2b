// Memory straight from the kernel. malloc leaves the break alone, so a program is free to move it.
#include "../internal.h"
#include <sys/mman.h>
#include <unistd.h>

void *mmap(void *address, size_t size, int protection, int flags, int file, off_t offset) {
    return (void *)SYSTEM_CALL(SYS_mmap, address, size, protection, flags, file, offset);
}

void *mremap(void *address, size_t old_size, size_t size, int flags, ...) {
    return (void *)SYSTEM_CALL(SYS_mremap, address, old_size, size, flags);
}

int munmap(void *address, size_t size) {
    return SYSTEM_CALL(SYS_munmap, address, size);
}

int mprotect(void *address, size_t size, int protection) {
    return SYSTEM_CALL(SYS_mprotect, address, size, protection);
}

// The kernel answers with where the break is now, whether or not it has moved.
static int move_break(long end) {
    return SYSTEM_CALL(SYS_brk, end) == end ? 0 : FAIL(ENOMEM, -1);
}

int brk(void *end) {
    return move_break((long)end);
}

void *sbrk(intptr_t increment) {
    long old_end = SYSTEM_CALL(SYS_brk, 0);
    return (void *)(move_break(old_end + increment) ? -1 : old_end);
}

int getpagesize(void) {
    return PAGE_SIZE;
}
