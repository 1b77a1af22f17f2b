#define CHANNEL(pixel, n) ((pixel) >> 8 * (n) & 255)
#define PUT(value, n) ((value) << 8 * (n))

unsigned darken(unsigned pixel) {
    unsigned out = 0;
    out |= PUT(CHANNEL(pixel, 0) >> 1, 0);
    out |= PUT(CHANNEL(pixel, 1) >> 1, 1);
    int is_dark = CHANNEL(pixel, 2) < 16;
    if (!is_dark) out |= PUT(CHANNEL(pixel, 2) >> 1, 2);
    return out;
}

int main(void) {
    unsigned sum = 0;
    for (int i = 0; i < 100; i++)
        if (i % 2 == 0) sum += darken(i * 99991);
    return sum % 256;
}
