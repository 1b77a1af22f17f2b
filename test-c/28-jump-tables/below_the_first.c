// A value under the first case must not index the table.
int printf(const char *, ...);

int score(int n) {
    switch (n) {
    case 3: return 30;
    case 4: return 40;
    case 5: return 50;
    case 6: return 60;
    case 7: return 70;
    default: return 0;
    }
}

int main(void) {
    printf("%d %d %d\n", score(3), score(2), score(-1000000));
    printf("%d\n", score(-2147483647 - 1));
}
