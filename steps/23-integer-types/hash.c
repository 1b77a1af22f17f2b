int printf(char *, ...);

typedef unsigned char byte;

unsigned hash(char *text) {
    unsigned h = 0x811c9dc5;
    while (*text)
        h = (h ^ (byte)*text++) * 0x01000193;
    return h;
}

int main(void) {
    printf("%x\n", hash("foobar"));
}
