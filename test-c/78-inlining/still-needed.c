// A function stays if anything can reach it, and recursion must not inline for ever.
//: options -O2
static int seven(void) { return 7; }

int (*pointer)(void) = seven;
static int is_odd(int n);

static int is_even(int n) { return n ? is_odd(n - 1) : 1; }

static int is_odd(int n) { return n ? is_even(n - 1) : 0; }

int main(void) {
    if (seven() + pointer() != 14) return 1;
    if (is_even(7) != 0) return 2;
    if (is_odd(7) != 1) return 3;
    return 0;
}
