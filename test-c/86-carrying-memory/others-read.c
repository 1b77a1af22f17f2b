// Memory must be right whenever something else looks at it.
//: options -O2
int a[4] = {1, 2, 3, 4};

__attribute__((noinline)) void f(int *sum, int *p, int n) {
    for (int i = 0; i < n; i++) *sum += p[i];
}

int main(void) {
    if ((f(a + 2, a, 4), a[2]) != 16) return 1;
    return 0;
}
