/* Floating point: dense linear equations by elimination, and heat flow by relaxation. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { UNKNOWNS = 240, SYSTEMS = 120, PLATE = 128, SWEEPS = 5000 };

static unsigned seed = 7;

static double random_unit(void) {
    seed = seed * 1664525u + 1013904223u;
    return (seed >> 8) / 8388608.0 - 1;
}

/* Each row holds n coefficients and then the right-hand side. */
static void eliminate(double **rows, int n) {
    for (int column = 0; column < n; column++) {
        int best = column;
        for (int row = column + 1; row < n; row++)
            if (fabs(rows[row][column]) > fabs(rows[best][column]))
                best = row;
        double *pivot = rows[best];
        rows[best] = rows[column];
        rows[column] = pivot;
        for (int row = column + 1; row < n; row++) {
            double factor = rows[row][column] / pivot[column];
            for (int k = column; k <= n; k++)
                rows[row][k] -= factor * pivot[k];
        }
    }
}

static void substitute(double **rows, int n, double *answer) {
    for (int row = n - 1; row >= 0; row--) {
        double rest = rows[row][n];
        for (int k = row + 1; k < n; k++)
            rest -= rows[row][k] * answer[k];
        answer[row] = rest / rows[row][row];
    }
}

static double solve_random_system(int n) {
    double *cells = malloc(sizeof(double) * n * (n + 1));
    double *rows[UNKNOWNS], answer[UNKNOWNS], length = 0;
    for (int row = 0; row < n; row++) {
        rows[row] = cells + row * (n + 1);
        for (int k = 0; k <= n; k++)
            rows[row][k] = random_unit();
    }
    eliminate(rows, n);
    substitute(rows, n, answer);
    for (int k = 0; k < n; k++)
        length += answer[k] * answer[k];
    free(cells);
    return sqrt(length);
}

static float plate[PLATE][PLATE];

/* Returns the largest change, which shrinks as the plate settles. */
static float relax(void) {
    float largest = 0;
    for (int colour = 0; colour < 2; colour++) {
        for (int y = 1; y < PLATE - 1; y++) {
            for (int x = 1 + (y + colour) % 2; x < PLATE - 1; x += 2) {
                float across = plate[y][x - 1] + plate[y][x + 1];
                float down = plate[y - 1][x] + plate[y + 1][x];
                float change = 1.5f * ((across + down) * 0.25f - plate[y][x]);
                plate[y][x] += change;
                if (change > largest)
                    largest = change;
            }
        }
    }
    return largest;
}

int main(void) {
    double total = 0;
    for (int i = 0; i < SYSTEMS; i++)
        total += solve_random_system(UNKNOWNS - i % 8);
    printf("solutions have total length %.6f\n", total);

    for (int y = 0; y < PLATE; y++)
        for (int x = 0; x < PLATE; x++)
            plate[y][x] = y == 0 ? 100 : 20;
    float change = 0;
    for (int sweep = 0; sweep < SWEEPS; sweep++)
        change = relax();
    printf("the middle of the plate is at %.4f, changing by %.6f\n", plate[64][64], change);
    return 0;
}
