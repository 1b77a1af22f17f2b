// POSIX's 48-bit linear congruential generator. Its state is three 16-bit words, lowest first.
#include "../internal.h"
#include <stdlib.h>

static unsigned short shared_state[3];

static void store(unsigned short *state, unsigned long value) {
    for (int i = 0; i < 3; i++)
        state[i] = value >> 16 * i;
}

static long advance(unsigned short *state) {
    unsigned long value = state[0] | (unsigned long)state[1] << 16 | (unsigned long)state[2] << 32;
    value = (value * 0x5deece66d + 11) & 0xffffffffffff;
    store(state, value);
    return value;
}

void srand48(long seed) { store(shared_state, (unsigned long)seed << 16 | 0x330e); }
double erand48(unsigned short *state) { return advance(state) * 0x1p-48; }
double drand48(void) { return advance(shared_state) * 0x1p-48; }
long lrand48(void) { return advance(shared_state) >> 17; }
long mrand48(void) { return (int)(advance(shared_state) >> 16); }
