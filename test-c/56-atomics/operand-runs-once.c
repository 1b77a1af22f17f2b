int printf(const char *, ...);

_Atomic int total = 1;
int calls;

int next(void) { return ++calls; }

int main(void) {
    total += next();
    printf("%d %d\n", total + 0, calls);
}
