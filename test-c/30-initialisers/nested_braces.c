// A closing brace ends its row, however little was in it.
int printf(const char *, ...);

int main(void) {
    int grid[3][2] = {{1}, {2, 3}};
    for (int i = 0; i < 3; i++)
        printf("%d %d\n", grid[i][0], grid[i][1]);
}
