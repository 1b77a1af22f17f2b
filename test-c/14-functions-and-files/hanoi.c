int putchar(int);

void move(int discs, int from, int to, int spare) {
    if (discs == 0)
        return;
    move(discs - 1, from, spare, to);
    putchar(from);
    putchar(to);
    putchar(10);
    move(discs - 1, spare, to, from);
}

int main(void) {
    move(3, 65, 67, 66);
}
