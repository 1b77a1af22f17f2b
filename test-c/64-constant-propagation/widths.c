// Folding must use the target's types, not Python's.
//: options -O2
int wraps(void) {
    unsigned a = 4000000000u;
    return a + a == 3705032704u;
}

int rounds(void) {
    int a = -7, b = 2;
    return a / b * 10 + a % b;
}

int shifts(void) {
    int a = -16;
    unsigned b = a;
    return (a >> 2) + (b >> 28);
}

int narrows(void) {
    int a = 200;
    signed char c = a;
    return c;
}

int compares(void) {
    unsigned a = -1, b = 1;
    return a > b;
}

int single(void) {
    float a = 16777216, b = 1;
    return a + b == a;
}

int main(void) {
    if (wraps() != 1) return 1;
    if (rounds() != -31) return 2;
    if (shifts() != 11) return 3;
    if (narrows() != -56) return 4;
    if (compares() != 1) return 5;
    if (single() != 1) return 6;
    return 0;
}
