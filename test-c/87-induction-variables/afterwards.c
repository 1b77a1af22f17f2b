// The counter is wanted after the loop, and both before and after its step.
//: options -O2
int a[6] = {5, 6, 7, 0, 9, 9}, b[6];

__attribute__((noinline)) int find(int *p) {
    int i = 0;
    while (p[i]) i++;
    return i;
}

__attribute__((noinline)) int shift(int *to, int *from, int n) {
    int i = 0;
    while (i < n) {
        int x = from[i++];
        to[i] = x;
    }
    return i;
}

__attribute__((noinline)) void copy(int *to, int *from) { while ((*to++ = *from++)); }

int main(void) {
    if (find(a) != 3) return 1;
    if (shift(b, a, 3) != 3) return 2;
    if (b[3] != 7) return 3;
    if ((copy(b, a + 1), b[1]) != 7) return 4;
    return 0;
}
