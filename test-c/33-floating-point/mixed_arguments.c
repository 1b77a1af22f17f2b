// Integers and floating point count their registers separately.
int printf(const char *, ...);
double ldexp(double, int);
float mix(int a, float b, long c, double d) { return a * 1000 + b * 100 + c * 10 + d; }

int main(void) {
    printf("%f %d %f\n", mix(1, 2, 3, 4), 5, ldexp(3, 4));
}
