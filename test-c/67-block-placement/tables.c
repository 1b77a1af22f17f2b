// A jump table falls through to nothing.
//: options -O2
int f(int n) {
    int s = 0;
    for (int i = 0; i < n; i++) switch (i % 6) {
        case 0: s += 1; break;
        case 1: s *= 2;
        case 2: s += 3; continue;
        case 3: s -= 1; break;
        case 4:
            if (s > 30) return s;
        }
    return -s;
}

int main(void) {
    if (f(0) != 0) return 1;
    if (f(5) != -7) return 2;
    if (f(30) != 49) return 3;
    return 0;
}
