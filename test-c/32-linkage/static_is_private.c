// The other file has a `secret` and a `reveal` of its own.
//: with parts/private.c
int printf(const char *, ...);

static int secret = 1;
static int reveal(void) { return secret; }
int ask(void);

int main(void) {
    printf("%d %d\n", reveal(), ask());
}
