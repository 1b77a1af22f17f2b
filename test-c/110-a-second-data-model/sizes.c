//: options --backend w16 --emit ir
_Static_assert(sizeof(short) == 2 && sizeof(int) == 2 && sizeof(long) == 4, "integers");
_Static_assert(sizeof(char *) == 2 && sizeof(void (*)(void)) == 2, "pointers");
_Static_assert(_Alignof(long) == 2, "nothing needs more than a word's alignment");
_Static_assert(sizeof(struct { char a; long b; char c; }) == 8, "padding");
_Static_assert(sizeof(struct { unsigned a : 9, b : 9; }) == 4, "a bit-field stays in its word");
_Static_assert(sizeof(enum small { SMALL = 40000 }) == 2, "an enum is an unsigned int");
_Static_assert(sizeof(enum large { LARGE = 70000 }) == 4, "unless it needs a long");
_Static_assert(_Alignof(enum large) == 2, "and then it is aligned as one");

int main(void) {}
