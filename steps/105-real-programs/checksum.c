volatile unsigned seed = 2024;
unsigned table[8] = {3, 1, 4, 1, 5, 9, 2, 6};
unsigned mix(unsigned a, unsigned b) { return (a ^ b) * 2654435761u; }
unsigned turn(unsigned word) { return word << 5 | word >> 27; }
unsigned high(unsigned word) { return word >> 16; }
unsigned low(unsigned word) { return word & 0xffff; }
int main(void) {
    unsigned sum = seed;
    for (int i = 0; i < 8; i++) sum = mix(sum, table[i]);
    sum = turn(sum) + table[sum % 8];
    sum ^= low(sum) * 3;
    sum += high(high(sum));
    if (sum & 1) sum = mix(sum, seed);
    sum -= sum / 10;
    return sum % 251;
}
