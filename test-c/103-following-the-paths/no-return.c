//: messages has ^no-return\.c:9:\d+: warning: .*\[-Wreturn-type\]$
//: messages lacks :1\d:\d+: warning
#include <assert.h>
void exit(int);

int sign(int n) {
    if (n < 0) return -1;
    if (n > 0) return 1;
}
int both(int n) { if (n) return 1; else return 0; }
int forever(int n) { for (;;) if (n++ > 3) return n; }
int leaves(int n) { if (n) return n; exit(1); }
int insists(int n) { if (n) return n; assert(!"zero"); }
int sized(void) { switch (sizeof(int)) { case 2: return 0; case 4: return 1; } }
int main(void) {}
