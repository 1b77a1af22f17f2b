int printf(const char *, ...);

struct shape {
    int kind;
    union {
        int radius;
        struct { int width, height; };
    };
};

int main(void) {
    struct shape box = {.height = 4, .kind = 1}, *p = &box;
    p->width = 3;
    printf("%d %d %zu %td\n", box.radius, box.height, sizeof box, (char *)&p->height - (char *)p);
}
