// A value is live all the way round a loop, not just up to its last use in it.
//: options -O2
int f(int a, int b, int n) {
    int s = 0;
    while (n--) {
        if (n & 1)
            s += a;
        else {
            int t = n * n, u = t + s;
            s = u - b + t;
        }
    }
    return s;
}

int main(void) {
    if (f(3, 4, 0) != 0) return 1;
    if (f(3, 4, 7) != 105) return 2;
    return 0;
}
