// A store is dead only if all its bytes are overwritten, on every path.
//: options -O2
union word {
    int whole;
    char bytes[4];
} w;

int g;

void narrower(union word *p) {
    p->whole = 0x01020304;
    p->bytes[0] = 9;
}

int inside(union word *p) {
    p->whole = 0x05060708;
    int x = p->bytes[2];
    p->whole = 0;
    return x;
}

void sometimes(int c) {
    g = 1;
    if (c) g = 2;
}

int main(void) {
    if ((narrower(&w), w.whole) != 16909065) return 1;
    if (inside(&w) != 6) return 2;
    if ((sometimes(0), g) != 1) return 3;
    return 0;
}
