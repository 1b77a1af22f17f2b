// A large result goes where rdi points, and that address comes back in rax.
//: with parts/peek.s
int printf(const char *, ...);

struct triple { long a, b, c; };
long last_of_result(struct triple (*function)(long));

struct triple count_from(long n) {
    struct triple t = {n, n + 1, n + 2};
    return t;
}

int main(void) {
    printf("%ld\n", last_of_result(count_from));
}
