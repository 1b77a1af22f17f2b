/* Arrays of bytes: caves grown by a cellular automaton, flooded, and then blurred as a picture. */
#include <stdio.h>
#include <string.h>

enum { WIDTH = 320, HEIGHT = 200, MAPS = 240 };

typedef unsigned char Grid[HEIGHT][WIDTH];

static Grid rock, scratch, picture;
static short distance[HEIGHT][WIDTH];
static unsigned seed = 11;

static void scatter_rock(void) {
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            seed = seed * 1664525u + 1013904223u;
            rock[y][x] = x == 0 || y == 0 || x == WIDTH - 1 || y == HEIGHT - 1 || seed >> 24 < 110;
        }
    }
}

static void smooth_rock(void) {
    memcpy(scratch, rock, sizeof rock);
    for (int y = 1; y < HEIGHT - 1; y++) {
        for (int x = 1; x < WIDTH - 1; x++) {
            int solid = 0;
            for (int dy = -1; dy <= 1; dy++)
                for (int dx = -1; dx <= 1; dx++)
                    solid += scratch[y + dy][x + dx];
            rock[y][x] = solid >= 5;
        }
    }
}

/* Breadth first, so that each cell learns how far it is from the start. */
static int flood(int start_x, int start_y) {
    static const int step_x[] = {1, -1, 0, 0}, step_y[] = {0, 0, 1, -1};
    static int queue[WIDTH * HEIGHT];
    int taken = 0, added = 0;
    queue[added++] = start_y * WIDTH + start_x;
    distance[start_y][start_x] = 1;
    while (taken < added) {
        int x = queue[taken] % WIDTH, y = queue[taken] / WIDTH;
        taken++;
        for (int way = 0; way < 4; way++) {
            int to_x = x + step_x[way], to_y = y + step_y[way];
            if (rock[to_y][to_x] || distance[to_y][to_x])
                continue;
            distance[to_y][to_x] = distance[y][x] + 1;
            queue[added++] = to_y * WIDTH + to_x;
        }
    }
    return added;
}

static void blur(Grid to, Grid from) {
    for (int y = 1; y < HEIGHT - 1; y++) {
        const unsigned char *above = from[y - 1], *row = from[y], *below = from[y + 1];
        for (int x = 1; x < WIDTH - 1; x++)
            to[y][x] = (above[x] + below[x] + row[x - 1] + row[x + 1] + 4 * row[x] + 4) >> 3;
    }
}

int main(void) {
    long caves = 0, largest = 0, histogram[4] = {0};
    for (int map = 0; map < MAPS; map++) {
        scatter_rock();
        for (int pass = 0; pass < 4; pass++)
            smooth_rock();
        memset(distance, 0, sizeof distance);
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                if (!rock[y][x] && !distance[y][x]) {
                    int size = flood(x, y);
                    caves++;
                    largest = size > largest ? size : largest;
                }
                picture[y][x] = distance[y][x] > 255 ? 255 : distance[y][x];
            }
        }
        blur(scratch, picture);
        blur(picture, scratch);
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++)
                histogram[picture[y][x] / 64]++;
    }
    printf("%ld caves, the largest of %ld cells\n", caves, largest);
    printf("shades: %ld %ld %ld %ld\n", histogram[0], histogram[1], histogram[2], histogram[3]);
    return 0;
}
