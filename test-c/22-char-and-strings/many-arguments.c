int printf(char *, ...);

int main(void) {
    char letter = 'x', negative = -3;
    printf("%c %d %ld %s %d %d %d %s\n", letter, negative, 5000000000, "four", 5, 6, 7, "eight");
    return 0;
}
