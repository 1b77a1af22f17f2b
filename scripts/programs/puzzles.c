/* Recursion: four searches that spend their time calling themselves. */
#include <stdio.h>

/* The three masks are the columns and diagonals that earlier queens attack. */
static long place_queens(unsigned all, unsigned columns, unsigned rising, unsigned falling) {
    if (columns == all)
        return 1;
    long ways = 0;
    for (unsigned open = all & ~(columns | rising | falling); open; open &= open - 1) {
        unsigned queen = open & -open;
        ways += place_queens(all, columns | queen, (rising | queen) << 1, (falling | queen) >> 1);
    }
    return ways;
}

static long partitions(int total, int largest) {
    if (total == 0)
        return 1;
    if (total < 0 || largest == 0)
        return 0;
    return partitions(total - largest, largest) + partitions(total, largest - 1);
}

enum { SIDE = 5 };
static char visited[SIDE][SIDE];
static const int leaps[8][2] = {
    {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2},
};

static long knights_tours(int x, int y, int remaining) {
    if (x < 0 || y < 0 || x >= SIDE || y >= SIDE || visited[y][x])
        return 0;
    if (remaining == 1)
        return 1;
    long tours = 0;
    visited[y][x] = 1;
    for (int i = 0; i < 8; i++)
        tours += knights_tours(x + leaps[i][0], y + leaps[i][1], remaining - 1);
    visited[y][x] = 0;
    return tours;
}

static int has_line(int marks) {
    static const int lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
    for (int i = 0; i < 8; i++)
        if ((marks & lines[i]) == lines[i])
            return 1;
    return 0;
}

static long positions;

/* Noughts and crosses: 1 if the player to move can force a win, 0 for a draw, else -1. */
static int best_result(int mine, int theirs) {
    positions++;
    if (has_line(theirs))
        return -1;
    if ((mine | theirs) == 0777)
        return 0;
    int best = -1;
    for (int square = 1; square < 01000; square <<= 1) {
        if ((mine | theirs) & square)
            continue;
        int result = -best_result(theirs, mine | square);
        if (result > best)
            best = result;
    }
    return best;
}

int main(void) {
    for (int n = 10; n <= 13; n++)
        printf("%d queens: %ld\n", n, place_queens((1u << n) - 1, 0, 0, 0));
    for (int n = 60; n <= 78; n += 3)
        printf("partitions of %d: %ld\n", n, partitions(n, n));
    printf("knight's tours from a corner: %ld\n", knights_tours(0, 0, SIDE * SIDE));
    for (int square = 0; square < 9; square++)
        printf("%d ", best_result(0, 1 << square));
    printf("after %ld positions\n", positions);
    return 0;
}
