// One register is left, which is too few for the pair. A later argument may still use it.
//: with parts/peek.s
int printf(const char *, ...);

struct pair { long a, b; };
long sixth_integer(long, long, long, long, long, struct pair, long);
long first_on_stack(long, long, long, long, long, struct pair, long);

int main(void) {
    struct pair p = {6, 7};
    printf("%ld %ld\n", sixth_integer(1, 2, 3, 4, 5, p, 8), first_on_stack(1, 2, 3, 4, 5, p, 8));
}
