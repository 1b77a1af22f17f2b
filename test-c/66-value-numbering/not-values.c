// Loads and calls may give something new each time.
//: options -O2
int n;

int next(void) { return ++n; }

int f(int *p) {
    int a = *p;
    int b = next() * 10;
    b += next();
    return a + b + *p * 100;
}

int main(void) {
    if (f(&n) != 212) return 1;
    return 0;
}
