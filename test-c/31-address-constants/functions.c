int printf(const char *, ...);
int abs(int);
int twice(int n) { return 2 * n; }

struct { char key; int (*run)(int); short after; } commands[] = {{'t', twice, 1}, {'a', &abs, 2}};

int main(void) {
    for (int i = 0; i < 2; i++)
        printf("%c %d %d\n", commands[i].key, commands[i].run(-4), commands[i].after);
}
