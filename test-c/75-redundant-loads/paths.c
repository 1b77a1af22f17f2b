// What is known must hold on every way in, including the way round a loop.
//: options -O2
int g;

int arm(int *p, int c) {
    *p = 1;
    if (c) *p = 2;
    return *p;
}

int loop(int *p, int n) {
    int s = 0;
    *p = 1;
    while (n--) {
        s += *p;
        *p = s;
    }
    return s;
}

int main(void) {
    if (arm(&g, 0) != 1) return 1;
    if (arm(&g, 1) != 2) return 2;
    if (loop(&g, 4) != 8) return 3;
    return 0;
}
