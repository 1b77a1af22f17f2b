#include <stdio.h>

int trace(int, int[*][*]);

int trace(int n, int matrix[n][n]) {
    int sum = 0;
    for (int i = 0; i < n; i++) sum += matrix[i][i];
    return sum;
}

int first(int values[static 1]) { return values[0]; }

int main(void) {
    for (int n = 1; n <= 4; n++) {
        int matrix[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) matrix[i][j] = 10 * i + j + 1;
        printf("%d %d %zu\n", trace(n, matrix), first(matrix[n - 1]), sizeof matrix[0]);
    }
}
