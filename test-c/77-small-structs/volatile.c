// Each copy of a volatile struct, or of one with a volatile member, happens as it is written.
//: options -O2
//: ir has (?s)(\b(copy_memory|load volatile)\b[^\n]*@whole.*){2}
//: ir has (?s)(\b(copy_memory|store volatile)\b[^\n]*@part.*){2}
struct plain {
    int ready, value;
};

struct mixed {
    volatile int ready;
    int value;
};

volatile struct plain whole = {1, 5};
struct mixed part;

__attribute__((noinline)) int again(void) {
    struct plain copy = whole;
    copy = whole;
    return copy.value;
}

__attribute__((noinline)) void twice(void) {
    struct mixed copy = {1, 6};
    part = copy;
    part = copy;
}

int main(void) {
    twice();
    return again() != 5 || part.value != 6;
}
