int printf(const char *, ...);

struct division { int quotient, remainder; } div(int, int);
struct long_division { long quotient, remainder; } ldiv(long, long);

int main(void) {
    printf("%d %d\n", div(17, 5).quotient, div(17, 5).remainder);
    printf("%ld %ld\n", ldiv(-17, 5).quotient, ldiv(-17, 5).remainder);
}
