// A local's value is its register, and a struct's is its address. Neither may show.
#include <setjmp.h>
#include <stdio.h>

#define SHOW(x) printf("%d %ld\n", __LINE__, (long)(x))
typedef struct { long a, b, c; } S;
struct node { struct node *next; int bits : 5; };
int global;
S other = {7, 8, 9};
jmp_buf back;

S turn(S s) { S t = {s.b, s.c, s.a}; s.a = 0; return t; }
S swap(S *s) { return (S){s->b, s->a, s->c}; }
long digits(S s) { return s.a * 100 + s.b * 10 + s.c; }
long two(S s, S t) { return digits(s) * 1000 + digits(t); }
int bump(void) { return global += 10; }
void leave(void) { longjmp(back, 1); }

void scalars(int a, int b) {
    int x, y;
    x = global = a + b; SHOW(x + global);
    x = y = a * b; y++; SHOW(x * 100 + y);
    x = (a + b) ?: 9; SHOW(x);
    x = (y = a - b, y++, y); SHOW(x);
    x = y++ ? y : -y; SHOW(x);
    x = a - x; x = b << (x & 3); x = 100 / x; x = 100 % (x + 30); SHOW(x);
    x = x++ && x; SHOW(x);
    x = global++; SHOW(x);
    global += bump(); SHOW(global);
    SHOW(({ int t = a; t; }) - ({ int t = b; t; }));
    unsigned char c = 255;
    x = c++; SHOW(x + c); x = c -= 1; SHOW(x);
    _Bool flag = 0;
    x = flag--; SHOW(x * 2 + flag);
    struct node second = {0}, first = {&second}, *p = &first;
    p = p->next = p->next; SHOW(p == &second);
    x = p->bits = 17; SHOW(x); x = p->bits--; SHOW(x); x = p->bits--; SHOW(x + p->bits);
}

void structs(int yes) {
    S s = {1, 2, 3}, t = {4, 5, 6}, u;
    s = yes ? turn(s) : s; SHOW(digits(s));
    s = (S){s.b, s.a}; SHOW(digits(s));
    s = swap(&s); SHOW(digits(s));
    u = s = t; SHOW(two(u, s));
    SHOW(two(turn(s), turn(turn(s))));
    SHOW(two(s = other, u = turn(t)));
    SHOW((yes ? s : t).b + (u = t).c + (yes, other).a);
    SHOW(two(({ s.a = 1; s; }), ({ t.a = 2; t; })));
    s = s; SHOW(digits(s));
}

int main(void) {
    scalars(5, 3); scalars(2, -2 + 4);
    structs(0); structs(1);
    volatile int changed = 1;
    int kept = global;
    if (!setjmp(back)) changed = 2, leave();
    SHOW(changed + kept);
}
