// Most identities fail for a NaN, an infinity or a negative zero.
//: options -O2
double plus_zero(double x) { return x + 0; }

double times_zero(double x) { return x * 0; }

double minus_itself(double x) { return x - x; }

double tenth(double x) { return x / 10; }

int not_less(double a, double b) {
    int less = a < b;
    if (!less) return 1;
    return 2;
}

int negated(double a, double b) { return !(a < b); }

volatile double zero;

int main(void) {
    if ((1 / plus_zero(-zero) > 0) != 1) return 1;
    if ((times_zero(1 / zero) == 0) != 0) return 2;
    if ((minus_itself(1 / zero) == 0) != 0) return 3;
    if ((tenth(3) == 0.3) != 1) return 4;
    if (not_less(zero / zero, 1) != 1) return 5;
    if (negated(zero / zero, 1) != 1) return 6;
    return 0;
}
