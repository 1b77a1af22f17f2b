int printf(const char *, ...);

int main(void) {
    int sum = 0;
    for (int round = 0; round < 2; round++) {
        char buffer[1001] = {0};
        for (int i = 0; i < 1001; i++)
            sum += buffer[i]++;
    }
    printf("%d\n", sum);
}
