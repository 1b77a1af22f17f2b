// Assignment makes a copy, arrays and all, and has a value.
int printf(const char *, ...);

struct box { int size; int items[3]; };

int main(void) {
    struct box a, b, c;
    a.size = 1;
    a.items[2] = 5;
    c = b = a;
    a.items[2] = 6;
    struct box d = a;
    printf("%d %d %d\n", b.items[2], c.items[2], d.items[2]);
    printf("%d\n", (a.size ? b : a).items[2]);
    printf("%d\n", (b = d).items[2]);
}
