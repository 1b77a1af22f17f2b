// Two pointers that are one element apart never meet within a round, but do from one to the next.
//: options -O2
int a[24] = {1};

__attribute__((noinline)) int *chain(int *p, int n) {
    int *q = p + 1;
    for (int i = 0; i < n; i++) q[i] = p[i] + 1;
    return q;
}

int main(void) { return chain(a, 20)[19] != 21; }
