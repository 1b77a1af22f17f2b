int putchar(int);

void rotate(int turns, int a, int b, int c, int d, int e, int f, int g) {
    putchar(a), putchar(b), putchar(c), putchar(d), putchar(e), putchar(f), putchar(g);
    putchar(10);
    if (turns)
        rotate(turns - 1, b, c, d, e, f, g, a);
}

void reversed(int a, int b, int c, int d, int e, int f) {
    rotate(2, f, e, d, c, b, a, 45);
}

int main(void) {
    reversed(97, 98, 99, 100, 101, 102);
}
