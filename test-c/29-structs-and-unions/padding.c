// Each member starts at a multiple of its own alignment.
int printf(const char *, ...);

struct mixed { char a; int b; short c; long d; } m;

long at(void *member) { return (char *)member - (char *)&m; }

int main(void) {
    printf("%ld %ld %ld %ld\n", at(&m.a), at(&m.b), at(&m.c), at(&m.d));
}
