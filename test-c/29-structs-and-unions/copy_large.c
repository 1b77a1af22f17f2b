int printf(const char *, ...);

struct page { char bytes[1003]; } pages[3];

int main(void) {
    for (int i = 0; i < 1003; i++)
        pages[2].bytes[i] = i % 100 + 1;
    pages[1] = pages[2];
    int sum = 0;
    for (int i = 0; i < 1003; i++)
        sum += pages[1].bytes[i] + 1000 * pages[0].bytes[i];
    printf("%d\n", sum);
}
