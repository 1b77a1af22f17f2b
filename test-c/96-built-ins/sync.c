#include <stdio.h>
#define SHOW(call) { long result = call; printf("%s = %ld, leaving %ld\n", #call, result, (long)n); }
#define TRY(T) { \
    volatile T n = 12; \
    SHOW(__sync_fetch_and_add(&n, 3)) SHOW(__sync_sub_and_fetch(&n, 20)) \
    SHOW(__sync_fetch_and_and(&n, 0x7e)) SHOW(__sync_or_and_fetch(&n, 1)) \
    SHOW(__sync_xor_and_fetch(&n, 6)) SHOW(__atomic_nand_fetch(&n, 9, __ATOMIC_RELAXED)) \
    SHOW(__sync_lock_test_and_set(&n, -1)) SHOW(__sync_bool_compare_and_swap(&n, -1, 5)) \
    SHOW(__sync_bool_compare_and_swap(&n, 4, 6)) SHOW(__sync_val_compare_and_swap(&n, 5, 7)) \
    SHOW(__sync_val_compare_and_swap(&n, 5, 8)) SHOW((__sync_lock_release(&n), 0)) }

_Static_assert(__atomic_always_lock_free(sizeof(long), 0), "words are lock free");

int main(void) {
    TRY(unsigned char)
    TRY(long)
    int a, *p = 0;
    __sync_synchronize();
    return !__sync_bool_compare_and_swap(&p, NULL, &a) || p != &a;
}
