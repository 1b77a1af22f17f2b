int printf(const char *, ...);

const char *name(void) {
    static char text[] = "kept";
    static char *tail = text + 1;
    return tail;
}

int main(void) {
    printf("%s\n", name());
}
