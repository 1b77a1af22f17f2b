int printf(const char *, ...);

_Noreturn void exit(int);

int twice(register int n) { return 2 * n; }

int main(void) {
    auto int a = 1;
    int register b = 2;
    printf("%d\n", twice(a + b));
    exit(0);
}
