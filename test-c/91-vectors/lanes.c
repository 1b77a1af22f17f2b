// Nothing carries from one element to the next, and shifts keep their sign.
//: options -O2
unsigned char bytes[40] = {[20] = 250, 3};
int ints[12] = {[5] = -64};

__attribute__((noinline)) void add(unsigned char *p, int k, int n) {
    for (int i = 0; i < n; i++) p[i] += k;
}

__attribute__((noinline)) void halve(unsigned char *p, int n) {
    for (int i = 0; i < n; i++) p[i] = (p[i] + 255) >> 1;
}

__attribute__((noinline)) void shift(int *p, int n) {
    for (int i = 0; i < n; i++) p[i] >>= 2;
}

int main(void) {
    if ((add(bytes, 10, 40), bytes[20]) != 4) return 1;
    if (bytes[21] != 13) return 2;
    if ((halve(bytes, 40), bytes[21]) != 134) return 3;
    if ((shift(ints, 12), ints[5]) != -16) return 4;
    return 0;
}
