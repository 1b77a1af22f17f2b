// A search must compare in the same way that it sorted.
int printf(const char *, ...);

int which(unsigned n) {
    switch (n) {
    case 1: return 1;
    case 1000: return 2;
    case 1000000: return 3;
    case 3000000000: return 4;
    case 4000000000: return 5;
    case -1: return 6;
    }
    return 0;
}

int main(void) {
    printf("%d %d %d ", which(1), which(1000), which(1000000));
    printf("%d %d %d %d\n", which(3000000000), which(4000000000), which(-1), which(7));
}
