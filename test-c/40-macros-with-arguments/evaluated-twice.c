#define MAX(a, b) ((a) > (b) ? (a) : (b))

int main(void) {
    int n = 5, larger = MAX(n++, 0);
    return !(larger == 6 && n == 7);
}
