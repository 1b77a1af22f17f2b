// C does not count these as constants, but gcc takes them for a static variable's first value.
static const int primes[] = (const int[]){2, 3, 5};
static char letter = "abc"[1], last = "ab\377"[2];
int x[2];
static int exists = &x != 0, is_null = !&x[1], is_same = x + 1 == &x[1];

int main(void) {
    if (sizeof primes != 3 * sizeof(int) || primes[2] != 5) return 1;
    if (letter != 'b' || last != '\377') return 2;
    return exists != 1 || is_null != 0 || is_same != 1;
}
