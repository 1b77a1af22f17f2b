// A label must exist, even if the only goto is folded away.
//: options -O2
void *kept;

int f(void) {
    int never = 0;
    kept = &&away;
    if (never) goto *kept;
    return 1;
away:
    return 2;
}

int g(void) {
    static void *table[] = {&&away};
    kept = table[0];
    return 3;
away:
    return 4;
}

int main(void) {
    if (f() != 1) return 1;
    if (g() != 3) return 2;
    if ((kept != 0) != 1) return 3;
    return 0;
}
