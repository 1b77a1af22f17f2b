//: options --backend w16
// A quine: this program prints its own source, and reads nothing.
int putchar(int);
int puts(const char *);

const char *lines[] = {
    "//: options --backend w16",
    "// A quine: this program prints its own source, and reads nothing.",
    "int putchar(int);",
    "int puts(const char *);",
    "",
    "const char *lines[] = {",
    "};",
    "enum { HEAD = 6, COUNT = sizeof lines / sizeof *lines, QUOTE = 34 };",
    "",
    "void print_quoted(const char *text) {",
    "    for (int i = 0; i < 4; i++) putchar(' ');",
    "    putchar(QUOTE);",
    "    while (*text) putchar(*text++);",
    "    putchar(QUOTE);",
    "    putchar(',');",
    "    putchar(10);",
    "}",
    "",
    "int main(void) {",
    "    for (int i = 0; i < HEAD; i++) puts(lines[i]);",
    "    for (int i = 0; i < COUNT; i++) print_quoted(lines[i]);",
    "    for (int i = HEAD; i < COUNT; i++) puts(lines[i]);",
    "    return 0;",
    "}",
};
enum { HEAD = 6, COUNT = sizeof lines / sizeof *lines, QUOTE = 34 };

void print_quoted(const char *text) {
    for (int i = 0; i < 4; i++) putchar(' ');
    putchar(QUOTE);
    while (*text) putchar(*text++);
    putchar(QUOTE);
    putchar(',');
    putchar(10);
}

int main(void) {
    for (int i = 0; i < HEAD; i++) puts(lines[i]);
    for (int i = 0; i < COUNT; i++) print_quoted(lines[i]);
    for (int i = HEAD; i < COUNT; i++) puts(lines[i]);
    return 0;
}
