// A narrow member still drops the bits that it has no room for.
//: options -O2
int f(int x) {
    union {
        signed char s;
        unsigned char u;
    } v;

    v.s = x;
    v.u += 1;
    return v.s * 1000 + v.u;
}

int main(void) {
    if (f(127) != -127872) return 1;
    if (f(511) != 0) return 2;
    return 0;
}
