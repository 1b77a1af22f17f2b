int printf(const char *, ...);

struct shape { int kind; struct { int x, y; } corners[2]; int colour; };

int main(void) {
    struct shape s[2] = {1, 2, 3, {4}, 5, {6, 7}};
    for (int i = 0; i < 2; i++) {
        printf("%d (%d %d) ", s[i].kind, s[i].corners[0].x, s[i].corners[0].y);
        printf("(%d %d) %d\n", s[i].corners[1].x, s[i].corners[1].y, s[i].colour);
    }
}
