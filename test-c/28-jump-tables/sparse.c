// A table for these would have four billion entries.
//: assembly lacks \bjmp\s+(r\w+$|.*\[)
int printf(const char *, ...);

int which(int n) {
    switch (n) {
    case 2147483647: return 1;
    case -2147483647 - 1: return 2;
    case 1000: return 3;
    case -1000: return 4;
    case 0: return 5;
    case 1000000: return 6;
    }
    return 0;
}

int main(void) {
    printf("%d %d %d ", which(2147483647), which(-2147483647 - 1), which(1000));
    printf("%d %d %d %d\n", which(-1000), which(0), which(1000000), which(999));
}
