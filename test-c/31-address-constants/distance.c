int printf(const char *, ...);

int values[10];
long distance = &values[7] - &values[2];

int main(void) {
    printf("%ld\n", distance);
}
