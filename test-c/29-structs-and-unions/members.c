int printf(const char *, ...);

struct point { int x, y; };

int main(void) {
    struct point p, *q = &p;
    p.x = 3;
    q->y = 4;
    q->x += 10;
    p.y++;
    printf("%d %d %d\n", p.x, p.y, (*q).x);
}
