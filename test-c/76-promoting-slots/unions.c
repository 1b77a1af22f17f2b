// Members may share their bytes.
//: options -O2
int bits(float x) {
    union {
        float f;
        int i;
    } u;

    u.f = x;
    return u.i;
}

double from_bits(long x) {
    union {
        double d;
        long l;
    } u;

    u.l = x;
    return u.d;
}

int across(int x) {
    union {
        int i;
        short h[2];
    } u;

    u.i = x;
    u.h[1] = 1;
    return u.i;
}

int main(void) {
    if (bits(2) != 1073741824) return 1;
    if (from_bits(0x4020000000000000) != 8) return 2;
    if (across(0x50006) != 65542) return 3;
    return 0;
}
