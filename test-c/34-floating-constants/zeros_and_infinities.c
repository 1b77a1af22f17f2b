int printf(const char *, ...);

int main(void) {
    printf("%f %f %f %f\n", -0.0, 0.0 - 0.0, -0.0 + 0.0, 0.0 * -1);
    printf("%f %f %d\n", 1 / 0.0, 1 / -0.0, 0.0 / 0.0 == 0.0 / 0.0);
}
