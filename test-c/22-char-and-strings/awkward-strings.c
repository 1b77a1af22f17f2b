int printf(char *, ...);

int main(void) {
    printf("a \"quote\", a \\, a\ttab and a # sign\n");
    printf("%d %d\n", "\0011"[0], "\0011"[1]);
    return 0;
}
