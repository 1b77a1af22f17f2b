/* The part of <stdatomic.h> that does not depend on the sizes of the types. */
typedef enum {
    memory_order_relaxed,
    memory_order_consume,
    memory_order_acquire,
    memory_order_release,
    memory_order_acq_rel,
    memory_order_seq_cst
} memory_order;

typedef struct { _Bool __is_set; } atomic_flag;

#define ATOMIC_BOOL_LOCK_FREE 2
#define ATOMIC_CHAR_LOCK_FREE 2
#define ATOMIC_CHAR16_T_LOCK_FREE 2
#define ATOMIC_CHAR32_T_LOCK_FREE 2
#define ATOMIC_WCHAR_T_LOCK_FREE 2
#define ATOMIC_SHORT_LOCK_FREE 2
#define ATOMIC_INT_LOCK_FREE 2
#define ATOMIC_LONG_LOCK_FREE 2
#define ATOMIC_LLONG_LOCK_FREE 2
#define ATOMIC_POINTER_LOCK_FREE 2
#define ATOMIC_FLAG_INIT {0}
#define ATOMIC_VAR_INIT(value) (value)

#define kill_dependency(value) (value)
#define atomic_thread_fence(order) __atomic_thread_fence(order)
#define atomic_signal_fence(order) __atomic_signal_fence(order)
#define atomic_is_lock_free(object) ((_Bool)(sizeof *(object) <= 8))
#define atomic_init(object, value) atomic_store_explicit(object, value, memory_order_relaxed)

/* Values pass through a variable so that floating types and structs work too.
   The comma operator takes _Atomic off the variable's type. */
#define __atomic_value_type(object) __typeof__((void)0, *(object))
#define atomic_load_explicit(object, order) __extension__({ \
    __atomic_value_type(object) __loaded; \
    __atomic_load(object, &__loaded, order); \
    __loaded; })
#define atomic_store_explicit(object, value, order) __extension__({ \
    __atomic_value_type(object) __stored = (value); \
    __atomic_store(object, &__stored, order); })
#define atomic_exchange_explicit(object, value, order) __extension__({ \
    __atomic_value_type(object) __incoming = (value), __outgoing; \
    __atomic_exchange(object, &__incoming, &__outgoing, order); \
    __outgoing; })
#define atomic_compare_exchange_strong_explicit(object, expected, value, success, failure) \
    __extension__({ \
    __atomic_value_type(object) __desired = (value); \
    __atomic_compare_exchange(object, expected, &__desired, 0, success, failure); })
#define atomic_compare_exchange_weak_explicit atomic_compare_exchange_strong_explicit
#define atomic_fetch_add_explicit(object, value, order) __atomic_fetch_add(object, value, order)
#define atomic_fetch_sub_explicit(object, value, order) __atomic_fetch_sub(object, value, order)
#define atomic_fetch_or_explicit(object, value, order) __atomic_fetch_or(object, value, order)
#define atomic_fetch_xor_explicit(object, value, order) __atomic_fetch_xor(object, value, order)
#define atomic_fetch_and_explicit(object, value, order) __atomic_fetch_and(object, value, order)
#define atomic_flag_test_and_set_explicit(flag, order) \
    __atomic_test_and_set(&(flag)->__is_set, order)
#define atomic_flag_clear_explicit(flag, order) __atomic_clear(&(flag)->__is_set, order)

#define atomic_load(object) atomic_load_explicit(object, memory_order_seq_cst)
#define atomic_store(object, value) atomic_store_explicit(object, value, memory_order_seq_cst)
#define atomic_exchange(object, value) atomic_exchange_explicit(object, value, memory_order_seq_cst)
#define atomic_compare_exchange_strong(object, expected, value) \
    atomic_compare_exchange_strong_explicit(object, expected, value, memory_order_seq_cst, \
                                            memory_order_seq_cst)
#define atomic_compare_exchange_weak atomic_compare_exchange_strong
#define atomic_fetch_add(object, value) __atomic_fetch_add(object, value, memory_order_seq_cst)
#define atomic_fetch_sub(object, value) __atomic_fetch_sub(object, value, memory_order_seq_cst)
#define atomic_fetch_or(object, value) __atomic_fetch_or(object, value, memory_order_seq_cst)
#define atomic_fetch_xor(object, value) __atomic_fetch_xor(object, value, memory_order_seq_cst)
#define atomic_fetch_and(object, value) __atomic_fetch_and(object, value, memory_order_seq_cst)
#define atomic_flag_test_and_set(flag) atomic_flag_test_and_set_explicit(flag, memory_order_seq_cst)
#define atomic_flag_clear(flag) atomic_flag_clear_explicit(flag, memory_order_seq_cst)
