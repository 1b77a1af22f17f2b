// A NaN equals nothing, and zero has a sign.
//: options -O2
int nan_is_unordered(void) {
    double zero = 0, nan = zero / zero;
    return (nan == nan) + (nan < 1) + (nan >= 1);
}

int zero_is_negative(void) {
    double zero = 0, minus = -zero;
    return 1 / minus < 0;
}

int main(void) {
    if (nan_is_unordered() != 0) return 1;
    if (zero_is_negative() != 1) return 2;
    return 0;
}
