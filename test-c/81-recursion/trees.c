// With two calls, effects must still come in order.
//: options -O2
unsigned trail;

__attribute__((noinline)) int fibonacci(int n) {
    return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

__attribute__((noinline)) void walk(int n) {
    if (n) {
        walk(n - 1);
        trail = trail * 3 + n;
        walk(n - 1);
    }
}

int main(void) {
    if (fibonacci(1) != 1) return 1;
    if (fibonacci(10) != 55) return 2;
    if ((walk(4), trail) != 9149614) return 3;
    return 0;
}
