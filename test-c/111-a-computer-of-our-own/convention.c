// The other file is written by hand, so both ends must keep to the manual.
//: options --backend w16
//: with parts/other.s
int call_with_registers_full(int (*)(int, int));

int busy(int a, int b) {
    int c = a * b, d = a + b, e = a - b;
    return (c + d) / e + a % b + c - d;
}

int main(void) {
    return call_with_registers_full(busy) != 48;
}
