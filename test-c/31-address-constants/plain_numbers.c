// A pointer may be just a number, and a long may be an address.
int printf(const char *, ...);

int target;
char *null = 0, *fixed = (char *)4096 + 1;
long as_number = (long)&target;
_Bool exists = &target;

int main(void) {
    printf("%ld %ld %d %d\n", (long)null, (long)fixed, as_number == (long)&target, exists);
}
