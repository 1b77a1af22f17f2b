int printf(const char *, ...);

int main(void) {
    double zero = 0;
    float small = 0;
    printf("%f %f %f %d\n", -zero, -small, 1 / -zero, zero == -zero);
}
