// The x87's stack has eight places, so nothing may be left on it.
int printf(const char *, ...);

int main(void) {
    int turns = 0;
    for (long double x = 0; x < 20; x++)
        turns++;
    printf("%d\n", turns);
}
