int printf(const char *, ...);

int main(void) {
    int n = 4;
    int values[3] = {n, n * n, 7,};
    int single = {5};
    printf("%d %d %d %d\n", values[0], values[1], values[2], single);
}
