// A string may fill its array exactly. Its closing zero then goes nowhere.
int printf(const char *, ...);

char global[2][3] = {"abc", "de"};

int main(void) {
    struct { char code[3]; char next; } local = {"abc", 'd'};
    printf("%s %.3s%c\n", (char *)global, local.code, local.next);
}
