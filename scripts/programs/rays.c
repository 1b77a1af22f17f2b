// A small ray tracer: floating point, and structs passed and returned by value.
#include <math.h>
#include <stdio.h>

typedef struct { double x, y, z; } Vector;
typedef struct { Vector origin, direction; } Ray;
typedef struct { Vector centre, colour; double radius, shine; } Sphere;
typedef struct { const Sphere *sphere; double distance; } Hit;

enum { WIDTH = 900, HEIGHT = 600, SPHERES = 24, BOUNCES = 5 };
static Sphere scene[SPHERES];

static Vector add(Vector a, Vector b) { return (Vector){a.x + b.x, a.y + b.y, a.z + b.z}; }
static Vector subtract(Vector a, Vector b) { return (Vector){a.x - b.x, a.y - b.y, a.z - b.z}; }
static Vector scale(Vector a, double k) { return (Vector){a.x * k, a.y * k, a.z * k}; }
static double dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static Vector unit(Vector a) { return scale(a, 1 / sqrt(dot(a, a))); }

static double distance_to(const Sphere *sphere, Ray ray) {
    Vector offset = subtract(sphere->centre, ray.origin);
    double along = dot(offset, ray.direction);
    double depth = sphere->radius * sphere->radius - dot(offset, offset) + along * along;
    return depth < 0 ? -1 : along - sqrt(depth);
}

static Hit nearest(Ray ray) {
    Hit hit = {NULL, 1e30};
    for (int i = 0; i < SPHERES; i++) {
        double distance = distance_to(&scene[i], ray);
        if (distance > 1e-6 && distance < hit.distance)
            hit = (Hit){&scene[i], distance};
    }
    return hit;
}

static Vector trace(Ray ray, int bounces) {
    Hit hit = nearest(ray);
    if (!hit.sphere)
        return scale((Vector){0.5, 0.7, 1}, 0.5 + ray.direction.y / 2);
    Vector point = add(ray.origin, scale(ray.direction, hit.distance));
    Vector normal = unit(subtract(point, hit.sphere->centre));
    Vector light = unit(subtract((Vector){-20, 30, -10}, point));
    double brightness = nearest((Ray){point, light}).sphere ? 0 : dot(normal, light);
    Vector colour = scale(hit.sphere->colour, 0.1 + (brightness > 0 ? brightness : 0));
    if (bounces == 0)
        return colour;
    Vector onward = subtract(ray.direction, scale(normal, 2 * dot(ray.direction, normal)));
    return add(colour, scale(trace((Ray){point, onward}, bounces - 1), hit.sphere->shine));
}

int main(void) {
    scene[0] = (Sphere){{0, -1001, 0}, {0.5, 0.5, 0.5}, 1000, 0.3};
    for (int i = 1; i < SPHERES; i++) {
        Vector centre = {i % 6 * 2.2 - 5.5, i % 3 * 0.6, 6 + i / 6 * 2.5};
        scene[i] = (Sphere){centre, {i % 2, i % 3 / 2.0, i % 5 / 4.0}, 0.6 + i % 4 * 0.1, 0.5};
    }
    unsigned long checksum = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            Vector direction = unit((Vector){x - WIDTH / 2, HEIGHT / 3 - y, WIDTH * 0.7});
            Vector colour = trace((Ray){{0, 2, -2}, direction}, BOUNCES);
            checksum = checksum * 31 + (int)(80 * (colour.x + colour.y + colour.z));
        }
    printf("%lu\n", checksum);
}
