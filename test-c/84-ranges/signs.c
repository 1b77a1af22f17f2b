// Remainders, shifts and narrow loads can be negative.
//: options -O2
signed char c = -3;

__attribute__((noinline)) int rest(int a) { return a % 8 / 2; }

__attribute__((noinline)) int shifted(int a) { return (a >> 28) & 15; }

__attribute__((noinline)) int loaded(signed char *p) { return (*p & 255) + *p / 2; }

__attribute__((noinline)) int above(signed char a) { return (unsigned)a > 200; }

__attribute__((noinline)) long twice(int a) { return (unsigned short)(signed char)a; }

int main(void) {
    if (rest(-7) != -3) return 1;
    if (shifted(-1) != 15) return 2;
    if (loaded(&c) != 252) return 3;
    if (above(-1) != 1) return 4;
    if (twice(255) != 65535) return 5;
    return 0;
}
