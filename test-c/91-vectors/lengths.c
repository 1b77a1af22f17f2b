// Every length is done in full, and nothing beyond it.
//: options -O2
int a[20];

__attribute__((noinline)) void add(int *p, int from, int to) {
    for (int i = from; i < to; i++) p[i] += 1;
}

int digest(void) {
    int s = 0;
    for (int i = 0; i < 20; i++) s += a[i] * (i + 1);
    return s;
}

int main(void) {
    if ((add(a, 0, 0), digest()) != 0) return 1;
    if ((add(a, 0, 3), digest()) != 6) return 2;
    if ((add(a, 0, 8), digest()) != 42) return 3;
    if ((add(a, 1, 18), digest()) != 212) return 4;
    if ((add(a, 5, -9), digest()) != 212) return 5;
    return 0;
}
