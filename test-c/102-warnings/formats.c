//: messages has ^formats\.c:11:\d+: warning: .*\[-Wformat\]$
//: messages has ^formats\.c:12:\d+: warning: .*\[-Wformat\]$
//: messages has ^formats\.c:13:\d+: warning: .*\[-Wformat\]$
//: messages has ^formats\.c:14:\d+: warning: .*\[-Wformat-extra-args\]$
//: messages has ^formats\.c:15:\d+: warning: .*\[-Wformat\]$
#include <stdio.h>

void say(const char *format, ...) __attribute__((format(printf, 1, 2), weak));

void never_called(int n, double x) {
    printf("%d\n", x);
    scanf("%d", n);
    printf("%d of %d\n", n);
    printf("done\n", n);
    say("%s\n", n);
}

int main(void) { return 0; }
