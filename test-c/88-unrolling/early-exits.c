// Each copy can leave the loop, with its own values.
//: options -O2
int a[4] = {3, -1, 0, 8};

__attribute__((noinline)) int find(int x) {
    int i;
    for (i = 0; i < 4; i++)
        if (a[i] == x) break;
    return i;
}

__attribute__((noinline)) int skip(int s) {
    for (int i = 0; i < 4; i++) {
        if (a[i] < 0) continue;
        s = s * 10 + a[i];
    }
    return s;
}

int main(void) {
    if (find(3) != 0) return 1;
    if (find(0) != 2) return 2;
    if (find(5) != 4) return 3;
    if (skip(1) != 1308) return 4;
    return 0;
}
