int digit_sum(unsigned n) {
    int use_hex = 0, base = 10, sum = 0;
    if (use_hex) base = 16;
    do sum += n % base; while (n /= base);
    return sum;
}

int main(void) {
    int sum = 0;
    for (int n = 1000; n < 1050; n++) sum += digit_sum(n);
    return sum % 256;
}
