// Whichever block comes next, both ways of a branch must still lead where they did.
//: options -O2
int calls;

void note(void) { calls++; }

int f(int a, int b) {
    if (a == 0)
        note();
    else if (b != 0)
        a += 10;
    else {
        note();
        return -1;
    }
    return a > b ? a : b;
}

int main(void) {
    if (f(0, 3) != 3) return 1;
    if (f(1, 3) != 11) return 2;
    if (f(1, 0) != -1) return 3;
    if (calls != 2) return 4;
    return 0;
}
