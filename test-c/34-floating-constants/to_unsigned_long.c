int printf(const char *, ...);

unsigned long whole(double x) { return x; }

int main(void) {
    printf("%lu %lu %lu\n", whole(2.9), whole(0x1p63), whole(1.8e19));
}
