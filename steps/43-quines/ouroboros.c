// An ouroboros: this program prints a Python program that prints this program.
int putchar(int);
int puts(const char *);

const char *lines[] = {
    "// An ouroboros: this program prints a Python program that prints this program.",
    "int putchar(int);",
    "int puts(const char *);",
    "",
    "const char *lines[] = {",
    "};",
    "enum { PYTHON = 23, COUNT = sizeof lines / sizeof *lines, QUOTE = 34 };",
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
    "    puts(lines[PYTHON]);",
    "    for (int i = 0; i < COUNT; i++) print_quoted(lines[i]);",
    "    for (int i = PYTHON + 1; i < COUNT; i++) puts(lines[i]);",
    "    return 0;",
    "}",
    "lines = [",
    "]",
    "quoted = ['    ' + chr(34) + line + chr(34) + ',' for line in lines]",
    "for line in lines[:5] + quoted + lines[5:23]:",
    "    print(line)",
};
enum { PYTHON = 23, COUNT = sizeof lines / sizeof *lines, QUOTE = 34 };

void print_quoted(const char *text) {
    for (int i = 0; i < 4; i++) putchar(' ');
    putchar(QUOTE);
    while (*text) putchar(*text++);
    putchar(QUOTE);
    putchar(',');
    putchar(10);
}

int main(void) {
    puts(lines[PYTHON]);
    for (int i = 0; i < COUNT; i++) print_quoted(lines[i]);
    for (int i = PYTHON + 1; i < COUNT; i++) puts(lines[i]);
    return 0;
}
