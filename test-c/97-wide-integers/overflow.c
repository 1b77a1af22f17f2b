#include <stdio.h>

static volatile long values[] = {0, 1, -1, 2, 127, -128, 255, 65536, 0x7fffffff, -0x80000000L,
                                 0xffffffff, 1L << 32, -1UL >> 1, -0x7fffffffffffffff - 1};
_Static_assert(__builtin_add_overflow_p(0x7fffffff, 1, 0), "it folds");

#define TRY(builtin, A, B, R) { \
    unsigned long sum = 0, count = 0; \
    for (int i = 0; i < 14; i++) \
        for (int j = 0; j < 14; j++) { \
            R result; \
            count += builtin((A)values[i], (B)values[j], &result); \
            sum = sum * 31 + result + count; \
        } \
    printf("%s %s, %s, %s: %lu %lx\n", #builtin, #A, #B, #R, count, sum); }
#define ALL(A, B, R) TRY(__builtin_add_overflow, A, B, R) TRY(__builtin_sub_overflow, A, B, R) \
    TRY(__builtin_mul_overflow, A, B, R)
typedef unsigned long word;

int main(void) {
    ALL(int, int, int) ALL(unsigned, unsigned, int) ALL(unsigned, unsigned, long)
    ALL(long, long, long) ALL(word, word, word) ALL(word, word, long) ALL(long, word, signed char)
    TRY(__builtin_sadd_overflow, long, long, int)
    TRY(__builtin_umull_overflow, int, int, word)
    TRY(__builtin_ssubll_overflow, long, long, long long)
}
