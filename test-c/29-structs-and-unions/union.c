// The members of a union share their bytes.
int printf(const char *, ...);

union word { char bytes[5]; unsigned whole; };

int main(void) {
    union word w;
    w.whole = 0x04030201;
    w.bytes[1] = 9;
    printf("%x %d %lu\n", w.whole, w.bytes[3], sizeof w);
}
