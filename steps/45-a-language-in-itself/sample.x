// A program in X, which is C with one more type and one more escape.
int printf(const char *, ...);

int main(void) {
    uint1 byte = 250;
    byte += 10;
    printf("250\s+\s10\sis\s%d\sin\sa\suint1\n", byte);
    return 0;
}
