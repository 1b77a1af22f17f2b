int *volatile nowhere;
int seen = 3;

static inline int fetch(int offset) {
    static int calls = 20;
    calls++;
    return nowhere[offset] + calls;
}

static inline int twice(int n) {
    int seen = fetch(n);
    return seen + fetch(n + 1);
}

__attribute__((noinline)) int outer(int n) {
    int kept = n * 3;
    return twice(n) + kept;
}

int main(int count, char **words) { return outer(count) + 1; }
