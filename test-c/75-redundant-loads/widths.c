// A narrow store drops bits, and a load may read them with another sign or type.
//: options -O2
union {
    unsigned char u;
    signed char s;
    float f;
    int i;
} v;

int narrow(int x) {
    v.u = x;
    return v.u * 1000 + v.s;
}

int bits(float x) {
    v.f = x;
    return v.i;
}

int main(void) {
    if (narrow(456) != 199944) return 1;
    if (bits(1) != 1065353216) return 2;
    return 0;
}
