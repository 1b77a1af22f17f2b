int printf(const char *, ...);

int score(int n) {
    switch (n) {
    case 0: return 10;
    case 1: return 11;
    case 2: return 12;
    case 3: return 13;
    case 4: return 14;
    default: return 0;
    }
}

int main(void) {
    printf("%d %d %d\n", score(4), score(5), score(2147483647));
}
