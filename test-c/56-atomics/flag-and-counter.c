#include <stdatomic.h>
#include <stdio.h>

atomic_flag busy = ATOMIC_FLAG_INIT;
atomic_long count;

int main(void) {
    int first = atomic_flag_test_and_set(&busy), second = atomic_flag_test_and_set(&busy);
    atomic_store(&count, 40);
    long old = atomic_fetch_add(&count, 2);
    atomic_thread_fence(memory_order_seq_cst);
    atomic_flag_clear(&busy);
    printf("%d %d %ld %ld %d\n", first, second, old, count + 0, atomic_flag_test_and_set(&busy));
}
