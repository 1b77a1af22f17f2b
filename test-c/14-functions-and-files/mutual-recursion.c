int is_odd(int);

int is_even(int n) { return n == 0 || is_odd(n - 1); }
int is_odd(int n) { return n != 0 && is_even(n - 1); }

int main(void) {
    return !(is_even(10) && is_odd(7) && !is_odd(4));
}
