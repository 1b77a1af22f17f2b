// The size is a multiple of the alignment, so that every element of an array is aligned.
int printf(const char *, ...);

struct item { long key; char flag; };

int main(void) {
    printf("%lu %lu\n", sizeof(struct item), _Alignof(struct item));
}
