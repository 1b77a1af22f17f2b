// A label must stay if its address is taken, even when nothing jumps there by name.
//: options -O2
void *kept;

int f(int a) {
    void *to = a ? &&one : &&two;
    goto *to;
one:
    a += 10;
two:
    return a + 1;
}

int g(void) {
    kept = &&never;
    return 1;
never:
    return 2;
}

int main(void) {
    if (f(0) != 1) return 1;
    if (f(1) != 12) return 2;
    if (g() != 1) return 3;
    return 0;
}
