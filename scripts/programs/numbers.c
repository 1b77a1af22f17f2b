/* Hashing and integer division: primes, digits, checksums and a table of prime size. */
#include <stdint.h>
#include <stdio.h>

enum { TABLE_SIZE = 65521, BUFFER_SIZE = 1 << 16 };

static uint64_t scramble(uint64_t x) {
    x = (x ^ x >> 31) * 0x9e3779b97f4a7c15u;
    x = (x << 23 | x >> 41) * 0xd1342543de82ef95u;
    return x ^ x >> 29;
}

static uint32_t power_mod(uint64_t base, uint32_t exponent, uint32_t modulus) {
    uint64_t result = 1;
    for (; exponent; exponent /= 2) {
        if (exponent % 2)
            result = result * base % modulus;
        base = base * base % modulus;
    }
    return result;
}

static int is_probable_prime(uint32_t n) {
    if (n % 3 == 0 || n % 5 == 0 || n % 7 == 0)
        return 0;
    return power_mod(2, n - 1, n) == 1 && power_mod(3, n - 1, n) == 1;
}

static int common_divisor(int a, int b) {
    while (b != 0) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static int digit_sum(long n) {
    int sum = 0;
    for (; n != 0; n /= 10)
        sum += n % 10;
    return sum;
}

static uint32_t checksum(const uint8_t *data, int size) {
    uint32_t low = 1, high = 0;
    for (int i = 0; i < size; i++) {
        low = (low + data[i]) % 65519;
        high = (high + low) % 65519;
    }
    return high << 16 | low;
}

static uint64_t table[TABLE_SIZE];

/* Double hashing. Returns the number of probes that it took to find or add the key. */
static int remember(uint64_t key) {
    uint64_t hash = scramble(key);
    unsigned slot = hash % TABLE_SIZE, stride = 1 + (hash >> 32) % (TABLE_SIZE - 1);
    int probes = 1;
    for (; table[slot] != 0 && table[slot] != key; probes++)
        slot = (slot + stride) % TABLE_SIZE;
    table[slot] = key;
    return probes;
}

int main(void) {
    long primes = 0, coprime = 0, digits = 0, probes = 0;
    for (uint32_t n = 2000000001; n < 2001500000; n += 2)
        primes += is_probable_prime(n);
    for (int a = 1; a <= 2200; a++)
        for (int b = 1; b <= a; b++)
            coprime += common_divisor(a, b) == 1;
    for (long n = 0; n < 7000000; n++)
        digits += digit_sum(n * 7919 - 1000000);
    for (uint64_t i = 0; i < 7000000; i++)
        probes += remember(1 + scramble(i) % 50000);
    printf("%ld primes, %ld coprime pairs\n", primes, coprime);
    printf("the digits add up to %ld; the table took %ld probes\n", digits, probes);

    static uint8_t buffer[BUFFER_SIZE];
    uint32_t sum = 0;
    for (int round = 0; round < 240; round++) {
        for (int i = 0; i < BUFFER_SIZE; i++)
            buffer[i] = scramble(sum + i);
        sum = checksum(buffer, BUFFER_SIZE);
    }
    printf("checksum %08x\n", sum);
    return 0;
}
