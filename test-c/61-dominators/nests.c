// Loops with several ways in, round and out.
//: options -O2
int f(int n) {
    int s = 0, i = 0;
    if (n > 3) i = 1;
    while (i < n) {
        i++;
        if (i == 2) continue;
        for (int j = 0; j < i; j++) {
            if (j == 4) break;
            s += j;
        }
        if (s > 20) break;
    }
    return s;
}

int main(void) {
    if (f(0) != 0) return 1;
    if (f(3) != 3) return 2;
    if (f(5) != 15) return 3;
    if (f(50) != 21) return 4;
    return 0;
}
