// Copies must keep their order.
//: options -O2
struct pair {
    int a, b;
} one = {1, 2}, two = {3, 4};

void swap(struct pair *p, struct pair *q) {
    struct pair t = *p;
    *p = *q;
    *q = t;
}

int turn(int n) {
    struct pair p = {1, 2};
    while (n--) p = (struct pair){p.b, p.a};
    return p.a * 10 + p.b;
}

int main(void) {
    if ((swap(&one, &two), one.b * 10 + two.a) != 41) return 1;
    if ((swap(&one, &one), one.a) != 3) return 2;
    if (turn(3) != 21) return 3;
    return 0;
}
