// Two selects with the same test and the same constants differ, if one is wider.
//: options -O2 -fverify-ir
long wide;
int narrow;

__attribute__((noinline)) void f(int c) {
    narrow = c ? -1 : 1;
    wide = c ? -1L : 1L;
}

int main(void) {
    f(1);
    return narrow != -1 || wide != -1;
}
