int printf(const char *, ...);

int main(void) {
    char exact[] = "abc", roomy[6] = "abc", braced[] = {"abcd"};
    exact[0] = 'x';
    printf("%s %zu %s %d %zu\n", exact, sizeof exact, roomy, roomy[5], sizeof braced);
}
