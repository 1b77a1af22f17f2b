//: options --backend llvm -O2
#include <stdlib.h>

struct mixed { double real; int whole; };
struct large { long a, b, c; };
struct wide { long double value; };

static struct mixed mixed(struct mixed m) { return (struct mixed){m.whole, m.real}; }
static struct large large(struct large l) { l.c += l.a; return l; }
static struct wide wide(struct wide w) { return (struct wide){w.value * 2}; }

int main(void) {
    ldiv_t parts = ldiv(47, 10); // The library was compiled by the x86 back end.
    struct mixed m = mixed((struct mixed){2, 3});
    struct large before = {1, 2, 3}, after = large(before);
    return !(parts.quot == 4 && parts.rem == 7 && m.real == 3 && m.whole == 2 && before.c == 3
             && after.c == 4 && wide((struct wide){1.5}).value == 3);
}
