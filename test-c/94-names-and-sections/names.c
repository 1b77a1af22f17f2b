#include <stdio.h>

int say(const char *) __asm__("puts");
int counter __asm__("tally") = 3;
extern int tally;

int early(int) __attribute__((alias("twice")));
static int twice(int x) { return 2 * x; }
int soft(int) __attribute__((weak, alias("twice")));
int total = 7;
extern int sum __attribute__((alias("total")));
static int same __attribute__((alias("total")));

static int absent(void) __attribute__((weakref("nobody_defines_this")));
static int present(int) __attribute__((weakref, alias("early")));
int optional(void);
#pragma weak optional
#pragma weak nickname = twice
int nickname(int);

__attribute__((visibility("hidden"))) int secret = 5;
__attribute__((visibility("protected"))) int guarded(void) { return secret; }
__attribute__((common)) int shared;
__attribute__((nocommon)) int unshared;
_Thread_local int own __attribute__((tls_model("initial-exec"))) = 9;

extern inline __attribute__((gnu_inline)) int version(void) { return 1; }
int version(void);
int version(void) { return 2; }

int main(void) {
    say("renamed");
    total = 1, sum = 2;
    printf("%d\n", total);
    printf("%d %d %d %d\n", tally, early(4), soft(5), nickname(6));
    printf("%d %d %d %d %d\n", sum, same, absent == 0, present(1), optional == 0);
    printf("%d %d %d %d %d\n", guarded(), shared, unshared, own, version());
}
