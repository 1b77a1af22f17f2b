int putchar(int);

void print(int n) {
    if (n >= 10)
        print(n / 10);
    putchar(48 + n % 10);
}

int fib(int n) {
    return n < 2 ? n : fib(n - 1) + fib(n - 2);
}

int main(void) {
    for (int i = 0; i <= 12; i++) {
        print(fib(i));
        putchar(i < 12 ? 32 : 10);
    }
}
