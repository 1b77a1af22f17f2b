// Turning a branch round must not change where a NaN goes.
//: options -O2
int calls;

void note(void) { calls++; }

int f(double a, double b) {
    int r = 0;
    if (a < b)
        note();
    else
        r += 1;
    if (a == b)
        note();
    else
        r += 2;
    if (a != b)
        note();
    else
        r += 4;
    return r;
}

volatile double zero;

int main(void) {
    if (f(1, 2) != 2) return 1;
    if (f(2, 2) != 5) return 2;
    if (f(zero / zero, 2) != 3) return 3;
    if (calls != 4) return 4;
    return 0;
}
