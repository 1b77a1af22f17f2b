// The upper half of a long counts, both in the range check and in the cases.
int printf(const char *, ...);

int which(long n) {
    switch (n) {
    case 0x500000000: return 1;
    case 0x500000001: return 2;
    case 0x500000002: return 3;
    case 0x500000003: return 4;
    case 0x500000004: return 5;
    }
    return 0;
}

int main(void) {
    printf("%d %d %d\n", which(0x500000002), which(2), which(0x600000002));
}
