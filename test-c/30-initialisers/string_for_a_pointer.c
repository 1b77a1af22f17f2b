// The same string is a copy for an array, and an address for a pointer.
int printf(const char *, ...);

int main(void) {
    struct { char copy[4]; char *pointer; } both = {"one", "two"};
    char *words[] = {"three", "four"};
    printf("%s %s %s %lu\n", both.copy, both.pointer, words[1], sizeof words);
}
