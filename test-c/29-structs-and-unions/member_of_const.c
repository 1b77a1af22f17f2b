struct point { int x, y; };

void move(const struct point *p) {
    p->x = 1; // error
}
