// What would go wrong when it runs must not go wrong in the compiler.
//: options -O2
int f(int run) {
    int zero = 0, far = -1;
    double huge = 1e300;
    if (run) return 1 / zero + (1 << far) + (int)huge;
    return 5;
}

int main(void) {
    if (f(0) != 5) return 1;
    return 0;
}
