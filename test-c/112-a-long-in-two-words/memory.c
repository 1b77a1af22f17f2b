// The low word comes first.
//: options --backend w16
int printf(const char *, ...);

long table[20] = {0, 1};

int main(void) {
    for (int i = 2; i < 20; i++)
        table[i] = 2 * table[i - 1] + table[i - 2];
    unsigned char *bytes = (unsigned char *)&table[19];
    printf("%ld %lx %x %x %x\n", table[19], table[19], bytes[0], bytes[1], bytes[2]);
}
