int printf(const char *, ...);

int up(void) { static int n; return ++n; }
int down(void) { static int n; return --n; }

int main(void) {
    up();
    printf("%d\n", up());
    printf("%d\n", down());
}
