int printf(const char *, ...);

int offset = 4, byte = 5;
int mod(int a, int b) { return a % b; }

int main(void) {
    int (*pointer)(int, int) = mod;
    printf("%d %d\n", mod(byte, offset), pointer(offset, 3));
}
