int printf(const char *, ...);

int main(void) {
    double a = 7, b = 2;
    printf("%f %f %f %f\n", a + b, a - b, a * b, a / b);
    b = a - b;
    b = a / b;
    b++;
    a *= b;
    printf("%f %f\n", a, b);
}
