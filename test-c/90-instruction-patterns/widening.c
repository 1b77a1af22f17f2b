// The sign comes from the conversion as well as from the load.
//: options -O2
int i = -2;
signed char c = -2;

__attribute__((noinline)) long as_unsigned(int *p) { return (unsigned)*p; }

__attribute__((noinline)) long twice(signed char *p) { return (unsigned)*p; }

__attribute__((noinline)) long plain(signed char *p) { return *p; }

int main(void) {
    if (as_unsigned(&i) != 4294967294) return 1;
    if (twice(&c) != 4294967294) return 2;
    if (plain(&c) != -2) return 3;
    return 0;
}
