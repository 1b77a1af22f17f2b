// A label may be reached by name, by address and by falling into it.
//: options -O2
int f(int n) {
    void *to[] = {&&a, &&b, &&c};
    int x = 1;
    if (n > 5) {
        x = 50;
        goto b;
    }
    goto *to[n];
a:
    x += 2;
b:
    x *= 3;
c:
    return x;
}

int main(void) {
    if (f(0) != 9) return 1;
    if (f(1) != 3) return 2;
    if (f(2) != 1) return 3;
    if (f(9) != 150) return 4;
    return 0;
}
