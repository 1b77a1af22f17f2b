// A loop may go round through a computed goto.
//: options -O2
int f(int n) {
    int s = 0;
    void *next;
again:
    s += n;
    next = --n > 0 ? &&again : &&done;
    goto *next;
done:
    return s;
}

int main(void) {
    if (f(1) != 1) return 1;
    if (f(5) != 15) return 2;
    return 0;
}
