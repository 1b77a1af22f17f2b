// A negative member must not spill into its neighbours in the word.
//: options -O2
struct small {
    signed char c;
    short h;
    int i;
};

struct floats {
    float x, y;
    int n;
};

__attribute__((noinline)) struct small make(int c, int h, int i) { return (struct small){c, h, i}; }

__attribute__((noinline)) int sum(struct small s) { return s.c * 100 + s.h * 10 + s.i; }

__attribute__((noinline)) struct floats scale(struct floats f) {
    f.x *= f.n;
    f.y *= f.n;
    return f;
}

int main(void) {
    if (sum(make(-1, 2, 3)) != -77) return 1;
    if (sum(make(1, -2, 3)) != 83) return 2;
    if (scale((struct floats){-1.5, 2.5, 2}).y != 5) return 3;
    return 0;
}
