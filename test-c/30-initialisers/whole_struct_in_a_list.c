int printf(const char *, ...);

struct point { int x, y; };

int main(void) {
    struct point p = {1, 2};
    struct point path[] = {p, 3, 4, p};
    printf("%zu %d %d %d\n", sizeof path / sizeof p, path[0].y, path[1].x, path[2].x);
}
