int printf(const char *, ...);

int main(void) {
    static void *actions[] = {&&add, &&twice, &&stop};
    char program[] = {0, 0, 1, 0, 1, 2}, *next = program;
    int total = 0;
    goto *actions[*next++];
add:
    total += 1;
    goto *actions[*next++];
twice:
    total *= 2;
    goto *actions[*next++];
stop:
    printf("%d\n", total);
}
