int printf(const char *, ...);

struct body { char name; float mass; double place[2]; } bodies[2];

int main(void) {
    struct body local = {'a', 3, {4}};
    bodies[1] = local;
    bodies[1].mass /= 2;
    printf("%f %f %f %lu\n", bodies[1].mass, bodies[1].place[0], local.place[1], sizeof local);
}
