// It is initialised once, and keeps its value between calls.
int printf(const char *, ...);

int next(void) {
    static int count = 10;
    return count++;
}

int main(void) {
    next();
    next();
    printf("%d\n", next());
}
