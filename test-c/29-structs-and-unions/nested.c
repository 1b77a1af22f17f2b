int printf(const char *, ...);

struct inner { char tag; short values[3]; };
struct outer { char first; struct inner rows[2]; int last; };

int main(void) {
    struct outer grid[3];
    int i = 2, j = 1;
    grid[i].rows[j].values[i] = 7;
    grid[i].last = 9;
    printf("%d %d\n", grid[2].rows[1].values[2], (grid + 2)->last);
    printf("%lu %lu\n", sizeof(struct inner), sizeof grid);
}
