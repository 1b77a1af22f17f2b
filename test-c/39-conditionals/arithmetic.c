#if 2 + 3 * 4 != 14 || -7 / 2 != -3 || -7 % 2 != -1 || (1 ? 2 : 3) != 2 || 'a' != 97
#error the operators are those of C
#endif
#if 2147483647 + 1 < 0 || 1 << 40 != 0x10000000000 || 0xffffffff + 1 == 0
#error every number has 64 bits
#endif
int main(void) {}
