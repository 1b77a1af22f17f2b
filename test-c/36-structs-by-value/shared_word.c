// A word that holds an integer and a float travels in an integer register.
//: with parts/peek.s
int printf(const char *, ...);

struct mixed { float weight; int count; };
long first_integer(struct mixed);

int main(void) {
    struct mixed m = {1.0f, 7};
    printf("%lx\n", first_integer(m));
}
