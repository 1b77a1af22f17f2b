// An unsigned index wraps before it is widened.
//: options -O2
int a[] = {10, 20, 30, 40};

int next(int *p, unsigned i) { return p[i + 1]; }

int previous(int *p, int i) { return p[i - 1]; }

int narrow(int *p, unsigned char i) { return p[(unsigned char)(i + 2)]; }

int main(void) {
    if (next(a, -1) != 10) return 1;
    if (previous(a + 2, -1) != 10) return 2;
    if (narrow(a, 255) != 20) return 3;
    return 0;
}
