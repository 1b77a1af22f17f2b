int main(void) {
    int crossed[50], primes = 0;
    for (int n = 0; n < 50; n++)
        crossed[n] = 0;
    for (int n = 2; n < 50; n++) {
        primes += !crossed[n];
        for (int multiple = 2 * n; multiple < 50; multiple += n)
            crossed[multiple] = 1;
    }
    return primes;
}
