/* Floating point: a cluster of stars under gravity, stepped with the leapfrog method. */
#include <math.h>
#include <stdio.h>

enum { STARS = 96, STEPS = 18000 };

static const double softening = 0.05, time_step = 0.001;
static double position[STARS][3], velocity[STARS][3], pull[STARS][3], mass[STARS];
static unsigned seed = 1;

static double random_between(double low, double high) {
    seed = seed * 1664525u + 1013904223u;
    return low + (high - low) * (seed >> 8) / (1 << 24);
}

static void scatter_stars(void) {
    for (int i = 0; i < STARS; i++) {
        mass[i] = random_between(0.5, 1.5) / STARS;
        for (int axis = 0; axis < 3; axis++) {
            position[i][axis] = random_between(-1, 1);
            velocity[i][axis] = random_between(-0.4, 0.4);
        }
    }
}

static void add_up_gravity(void) {
    for (int i = 0; i < STARS; i++)
        pull[i][0] = pull[i][1] = pull[i][2] = 0;
    for (int i = 0; i < STARS; i++) {
        for (int j = i + 1; j < STARS; j++) {
            double dx = position[j][0] - position[i][0];
            double dy = position[j][1] - position[i][1];
            double dz = position[j][2] - position[i][2];
            double square = dx * dx + dy * dy + dz * dz + softening;
            double strength = 1 / (square * sqrt(square));
            double on_i = mass[j] * strength, on_j = mass[i] * strength;
            pull[i][0] += dx * on_i;
            pull[i][1] += dy * on_i;
            pull[i][2] += dz * on_i;
            pull[j][0] -= dx * on_j;
            pull[j][1] -= dy * on_j;
            pull[j][2] -= dz * on_j;
        }
    }
}

static void advance(double value[][3], double rate[][3], double time) {
    for (int i = 0; i < STARS; i++)
        for (int axis = 0; axis < 3; axis++)
            value[i][axis] += rate[i][axis] * time;
}

static double total_energy(void) {
    double energy = 0;
    for (int i = 0; i < STARS; i++) {
        for (int axis = 0; axis < 3; axis++)
            energy += mass[i] * velocity[i][axis] * velocity[i][axis] / 2;
        for (int j = 0; j < i; j++) {
            double square = softening;
            for (int axis = 0; axis < 3; axis++) {
                double gap = position[i][axis] - position[j][axis];
                square += gap * gap;
            }
            energy -= mass[i] * mass[j] / sqrt(square);
        }
    }
    return energy;
}

int main(void) {
    scatter_stars();
    for (int step = 0; step < STEPS; step++) {
        advance(position, velocity, time_step / 2);
        add_up_gravity();
        advance(velocity, pull, time_step);
        advance(position, velocity, time_step / 2);
        if (step % (STEPS / 4) == 0)
            printf("energy %.9f, first star at x = %.9f\n", total_energy(), position[0][0]);
    }
    return 0;
}
