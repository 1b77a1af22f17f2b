int printf(const char *, ...);

short primes[] = {2, 3, 5, 7, 11};

int main(void) {
    long pairs[][2] = {1, 2, 3};
    printf("%lu %lu %d %ld\n", sizeof primes, sizeof pairs, primes[4], pairs[1][1]);
}
