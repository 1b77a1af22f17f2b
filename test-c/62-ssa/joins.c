// A phi is itself a definition, and may call for another.
//: options -O2
int f(int a, int b) {
    int x = 1;
    if (a) {
        if (b) x = 2;
        b += x;
    }
    return x * 10 + b;
}

int g(int a) {
    int x;
    if (a) x = 5;
    return a ? x : 7;
}

int h(int a) {
    int x = 0;
    switch (a) {
    case 0: x += 1;
    case 1: x += 2;
    case 2:
    case 3: break;
    case 4: x = 9;
    case 5: x++;
    }
    return x;
}

int main(void) {
    if (f(0, 1) != 11) return 1;
    if (f(1, 0) != 11) return 2;
    if (f(1, 1) != 23) return 3;
    if (g(0) != 7) return 4;
    if (g(1) != 5) return 5;
    if (h(0) != 3) return 6;
    if (h(1) != 2) return 7;
    if (h(3) != 0) return 8;
    if (h(4) != 10) return 9;
    if (h(6) != 0) return 10;
    return 0;
}
