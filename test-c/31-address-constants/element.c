// The number that is added to a symbol counts in bytes.
int printf(const char *, ...);

int values[4] = {10, 20, 30, 40};
int *third = &values[2];

int main(void) {
    printf("%d\n", *third);
}
