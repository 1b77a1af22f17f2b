int printf(const char *, ...);

#define MAX(a, b) ({ typeof(a) left = (a); typeof(b) right = (b); left > right ? left : right; })

int main(void) {
    int n = 5;
    int larger = MAX(n++, 2);
    printf("%d %d %g\n", larger, n, MAX(1, 2.5));
}
