int printf(const char *, ...);

double third = 1.0 / 3, whole = 2, negative_zero = -0.0;
struct { char c; float f[2]; int truncated; } mixed = {1, {0.5, -1.25f}, -2.9};
char buffer[(int)3.7];

int main(void) {
    printf("%f %f %f\n", third, whole, negative_zero);
    printf("%f %f %d %lu\n", mixed.f[0], mixed.f[1], mixed.truncated, sizeof buffer);
}
