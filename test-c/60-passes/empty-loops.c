// Empty blocks may go round for ever.
//: options -O2
int f(int a) {
    if (a == 1)
        for (;;);
    if (a == 2) {
    x:
        goto y;
    y:
        goto x;
    }
    return a;
}

int main(void) {
    if (f(7) != 7) return 1;
    return 0;
}
