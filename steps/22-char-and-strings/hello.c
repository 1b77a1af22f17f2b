int printf(char *, ...);

int main(void) {
    printf("hello, %s\n", "world");
}
