// A copy carries the members that this function never mentions.
//: options -O2
struct mixed {
    char c;
    short h;
    int i;
    double d;
    char tail[3];
} from = {1, 2, 3, 4, {5, 6, 7}}, to;

void f(struct mixed *target, struct mixed *source) {
    struct mixed m = *source;
    m.i += 10;
    *target = m;
}

int main(void) {
    if ((f(&to, &from), to.c) != 1) return 1;
    if (to.h != 2) return 2;
    if (to.i != 13) return 3;
    if (to.d != 4) return 4;
    if (to.tail[2] != 7) return 5;
    return 0;
}
