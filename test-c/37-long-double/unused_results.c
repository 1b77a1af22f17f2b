int printf(const char *, ...);

long double one(void) { return 1; }

int main(void) {
    for (int i = 0; i < 10; i++)
        one();
    printf("%Lg\n", one() + one());
}
