// Two floats share a vector register, and the third has the next.
//: with parts/peek.s
int printf(const char *, ...);

struct vector { float parts[3]; };
float second_vector(struct vector);

int main(void) {
    struct vector v = {{1, 2, 3}};
    printf("%g\n", second_vector(v));
}
