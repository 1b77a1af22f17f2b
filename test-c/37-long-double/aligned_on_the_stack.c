// After one word on the stack, a long double skips another.
int printf(const char *, ...);

int main(void) {
    printf("%d %d %d %d %d %d %Lg %d\n", 1, 2, 3, 4, 5, 6, 7.5L, 8);
}
