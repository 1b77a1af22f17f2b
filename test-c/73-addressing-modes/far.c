// An offset has only 32 bits.
//: options -O2
char a[] = {1, 2, 3};

int f(char *p, long i) { return p[i + 5000000000]; }

int main(void) {
    if (f(a, -4999999998) != 3) return 1;
    return 0;
}
