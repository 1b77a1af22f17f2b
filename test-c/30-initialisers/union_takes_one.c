// Only the first member of a union gets a value.
int printf(const char *, ...);

struct cell { union { short number; long wide; } u; int after; };

int main(void) {
    struct cell c = {1, 2};
    printf("%d %d\n", c.u.number, c.after);
}
