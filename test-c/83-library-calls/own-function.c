// A function of the program's own is not the library's, whatever its name.
//: options -O2
__attribute__((noinline)) static int abs(int a) { return a + 1; }

int main(void) {
    if (abs(-5) != -4) return 1;
    return 0;
}
