int printf(const char *, ...);

double minus(double a, double b) { return a - b; }
double reversed(double a, double b) { return minus(b, a); }

int main(void) {
    printf("%f\n", reversed(1, 5));
}
