#include "sweep.h"
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static int by_first_byte(const void *a, const void *b) {
    return *(const unsigned char *)a - *(const unsigned char *)b;
}

int main(void) {
    static const char *const numbers[] = {
        "", "-", " +42z", "0x", "0xg", "0X1f", "017", "09", "-1", "zz", "9223372036854775807",
        "9223372036854775808", "-9223372036854775808", "-9223372036854775809",
        "18446744073709551615", "18446744073709551616", "-18446744073709551615", "3w5e11264sgsg",
    };
    static const int bases[] = {0, 2, 10, 16, 36};
    for (size_t i = 0; i < COUNT(numbers); i++) {
        for (size_t j = 0; j < COUNT(bases); j++) {
            char *end;
            errno = 0;
            long value = strtol(numbers[i], &end, bases[j]);
            printf("%ld/%d/%d ", value, (int)(end - numbers[i]), errno);
            errno = 0;
            uintmax_t bits = strtoumax(numbers[i], NULL, bases[j]);
            note("%ju %d", bits, errno);
        }
        printf("%d\n", atoi(numbers[i]));
    }
    report("unsigned");
    printf("%d %ld %d %lld\n", abs(-3), labs(4), div(-7, 2).quot, lldiv(-7, 2).rem);

    // Only the first byte is compared, so the others show whether equal elements kept their order.
    for (int round = 0; round < 40 * SCALE; round++) {
        static unsigned char elements[12 * 400];
        int size = 1 + below(12), count = below(below(2) ? 5 : 400);
        for (int i = 0; i < size * count; i++)
            elements[i] = 'a' + below(26);
        qsort(elements, count, size, by_first_byte);
        note("%.*s %d", size * count, elements, !bsearch("m", elements, count, size, by_first_byte));
    }
    report("sorting");

    printf("%d\n", rand());
    static const unsigned seeds[] = {0, 1, 42, 2147483647, 4000000000};
    for (size_t i = 0; i < COUNT(seeds); i++) {
        unsigned state = seeds[i];
        srand(state);
        srand48(state);
        for (int j = 0; j < 50; j++) {
            note("%d %d %a", rand(), rand_r(&state), drand48());
            note("%ld %ld", random(), lrand48());
            note("%ld", mrand48());
        }
    }
    report("random numbers");

    setenv("WEICC_A", "1", 0);
    setenv("WEICC_A", "2", 0);
    putenv("WEICC_AB=3");
    printf("%s %s ", getenv("WEICC_A"), getenv("WEICC_AB"));
    setenv("WEICC_AB", "4", 1);
    unsetenv("WEICC_A");
    printf("%d %s %d\n", !getenv("WEICC_A"), getenv("WEICC_AB"), setenv("A=B", "", 1));
}
