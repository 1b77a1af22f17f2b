// Pseudo-random numbers. A seed gives the same sequence as it does in glibc, so a program's
// output can be compared between the two.
#include "../internal.h"
#include <stdlib.h>

// Each number is the sum of those 31 and 3 places before it, so the last 31 are kept in a ring.
enum { LONG_LAG = 31, SHORT_LAG = 3, MODULUS = 2147483647 };

static unsigned ring[LONG_LAG];
static int oldest, recent;
static bool is_seeded;

static int next_number(void) {
    unsigned sum = ring[oldest] += ring[recent];
    if (++oldest == LONG_LAG)
        oldest = 0;
    if (++recent == LONG_LAG)
        recent = 0;
    return sum >> 1; // the lowest bit is the least random
}

void srand(unsigned seed) {
    ring[0] = seed ? seed : 1;
    for (int i = 1; i < LONG_LAG; i++) {
        long value = 16807L * (int)ring[i - 1] % MODULUS;
        ring[i] = value < 0 ? value + MODULUS : value;
    }
    oldest = SHORT_LAG;
    recent = 0;
    is_seeded = true;
    for (int i = 0; i < 10 * LONG_LAG; i++) // until similar seeds have drifted apart
        next_number();
}

int rand(void) {
    if (!is_seeded)
        srand(1);
    return next_number();
}

long random(void) { return rand(); }
void srandom(unsigned seed) { srand(seed); }

static int next_bits(unsigned *state, int count) {
    *state = *state * 1103515245 + 12345;
    return *state >> 16 & ((1 << count) - 1);
}

int rand_r(unsigned *state) {
    int high = next_bits(state, 11), middle = next_bits(state, 10), low = next_bits(state, 10);
    return high << 20 | middle << 10 | low;
}
