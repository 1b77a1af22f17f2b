// After `static`, both `extern` and a plain function declaration mean "the same as before".
//: with parts/counter.c
int printf(const char *, ...);

static int counter = 1;
extern int counter;
static int count(void);
int count(void) { return counter; }

int main(void) {
    printf("%d\n", count());
}
