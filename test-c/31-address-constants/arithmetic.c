int printf(const char *, ...);

long grid[3][2] = {1, 2, 3, 4, 5, 6};
long *a = grid[1] + 1, *b = 1 + *grid, *c = &grid[2][1] - 3;
long *chosen = sizeof(int) == 4 ? grid[2] : 0;
char *ninth = (char *)grid + 8;

int main(void) {
    printf("%ld %ld %ld %ld %d\n", *a, *b, *c, *chosen, *ninth);
}
