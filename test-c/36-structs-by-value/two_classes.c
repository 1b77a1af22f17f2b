// Each word takes the next register of its own class.
//: with parts/peek.s
int printf(const char *, ...);

struct mixed { double weight; long count; };
long first_integer(struct mixed);
double first_vector(struct mixed);

int main(void) {
    struct mixed m = {1.5, 7};
    printf("%ld %g\n", first_integer(m), first_vector(m));
}
