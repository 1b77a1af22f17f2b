// A floating sum keeps its order, and the counter is not an element.
//: options -O2
float x[12] = {1e8, 1, 1, 1, -1e8, 1, 1, 1, 1, 1, 1, 1};
int a[12];

__attribute__((noinline)) float sum(float *p, int n) {
    float s = 0;
    for (int i = 0; i < n; i++) s += p[i];
    return s;
}

__attribute__((noinline)) void count(int *p, int n) {
    for (int i = 0; i < n; i++) p[i] = i;
}

int main(void) {
    if (sum(x, 12) != 7) return 1;
    if ((count(a, 12), a[6]) != 6) return 2;
    return 0;
}
