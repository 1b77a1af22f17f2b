// The compiler must get the answers that the machine gets.
int printf(const char *, ...);

int main(void) {
    volatile float one = 1, three = 3, large = 16777216;
    printf("%d %d\n", 1.0f / 3.0f * 5 == one / three * 5, 16777216.0f + 1 + 1 == large + 1 + 1);
}
