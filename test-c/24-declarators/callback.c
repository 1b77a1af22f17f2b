int printf(char *, ...);
void qsort(void *, unsigned long, unsigned long, int (*)());

int descending(int *a, int *b) { return *b - *a; }

int main(void) {
    int a[5];
    for (int i = 0; i < 5; i++)
        a[i] = i * 3 % 5;
    qsort(a, 5, sizeof a[0], descending);
    int (*print)(char *, ...) = printf;
    print("%d %d %d %d %d\n", a[0], a[1], a[2], a[3], a[4]);
    return 0;
}
