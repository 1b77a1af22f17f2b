// Members of a union, and bit-fields, share a word in other ways.
//: options -O2
union either {
    char c;
    long l;
};

struct flags {
    unsigned a : 3, b : 7;
    char c;
};

__attribute__((noinline)) union either wide(long l) {
    union either e;
    e.l = l;
    return e;
}

__attribute__((noinline)) struct flags next(struct flags f) {
    struct flags g = f;
    g.b++;
    return g;
}

int main(void) {
    if (wide(0x123456789).l != 4886718345) return 1;
    if (next((struct flags){5, 99, 7}).b != 100) return 2;
    if (next((struct flags){5, 99, 7}).a != 5) return 3;
    return 0;
}
