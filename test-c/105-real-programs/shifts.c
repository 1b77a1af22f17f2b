//: options -O2
// Two shifts that are each in range may add up to one that is not.
volatile unsigned seed = 2025;
volatile long negative = -5;

unsigned high(unsigned word) { return word >> 16; }
unsigned raised(unsigned word) { return word << 20; }
long upper(long word) { return word >> 32; }

int main(void) {
    if (high(high(seed)) != 0)
        return 1;
    if (raised(raised(seed)) != 0)
        return 2;
    return upper(upper(negative)) != -1;
}
