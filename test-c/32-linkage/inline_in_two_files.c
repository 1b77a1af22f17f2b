// Only the file that also says `extern` gives the linker a definition.
//: with parts/larger.c
int printf(const char *, ...);

inline int larger(int a, int b) { return a > b ? a : b; }

int main(void) {
    printf("%d\n", larger(3, 4));
}
