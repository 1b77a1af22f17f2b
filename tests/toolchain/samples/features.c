/* Makes a C compiler use most kinds of instruction, data and relocation. It exits with 0.
   It needs no headers and no library. */

struct Big { long a[20]; };
struct Bits { unsigned a : 3; int b : 20; };

_Thread_local int per_thread = 5;
static _Thread_local long zero_per_thread, another;
int uninitialised;
static char large[1 << 20];
const char *names[] = {"zero", "one", "tw\"o\n"};
int first[64], second[64];
volatile int seed = 3;

int choose(int n) {
    switch (n) {
    case 0: return seed + 10;
    case 1: return seed * 7;
    case 2: return seed - 1;
    case 3: return seed << 4;
    case 4: return seed / 2;
    case 5: return seed % 2;
    default: return -1;
    }
}

long double extended(long double a, long double b) { return (a - b) / (b / a) - (b - a * 2); }
double mixed(float f, unsigned long u) { return f * 2 + (double)u - (f < 0 ? -f : f); }
struct Big copy(struct Big *big) { return *big; }
int (*chooser)(int) = choose;

int main(void) {
    struct Big big = {{1, 2, 3}};
    struct Bits bits = {5, -9};
    for (int i = 0; i < 64; i++) first[i] = i * seed;
    for (int i = 0; i < 64; i++) second[i] = first[i] + (first[i] >> 1);
    large[seed] = 1;
    zero_per_thread += per_thread + seed;
    another += zero_per_thread;
    if (second[10] != 45 || large[3] != 1 || uninitialised) return 1;
    if (chooser(3) != 48 || choose(seed + 1) != 1) return 2;
    if (extended(seed + 5, 2) != 38 || (long)extended(seed + 1, 2) != 10) return 3;
    if (mixed(seed, 4) != 7) return 4;
    if (copy(&big).a[2] != 3 || bits.a + bits.b != -4) return 5;
    if (another != 8 || names[seed - 1][2] != '"') return 6;
#ifdef __GNUC__
    if (__builtin_bswap32(seed) != 3 << 24 || __builtin_clzl(seed) != 62) return 7;
    if (__sync_fetch_and_add(&uninitialised, 2) || !__sync_bool_compare_and_swap(first, 0, 1)) return 8;
    if ((long)(((unsigned __int128)seed << 70) * seed >> (seed + 67)) != 9) return 9;
#endif
    return 0;
}
