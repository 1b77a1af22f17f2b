// Each division by a constant is compared with one that the compiler cannot see through.
int printf(const char *, ...);

#define TRY(T, d) { volatile T hidden = (T)(d); T x = bits; \
    if (x / (T)(d) != x / hidden || x % (T)(d) != x % hidden) \
        printf("(%s)%lu and %s\n", #T, bits, #d); }
#define ALL(d) TRY(int, d) TRY(unsigned, d) TRY(long, d) TRY(unsigned long, d)

void check(unsigned long bits) {
    ALL(3) ALL(7) ALL(8) ALL(10) ALL(15) ALL(641) ALL(-7) ALL(-16) ALL(0x7fffffff) ALL(0x80000000)
}

int main(void) {
    for (int power = 0; power < 64; power++)
        for (int near = -3; near <= 3; near++) {
            check((1ul << power) + near);
            check(-(1ul << power) + near);
        }
}
