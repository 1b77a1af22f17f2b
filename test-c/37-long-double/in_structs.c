int printf(const char *, ...);

struct one { long double x; };
union either { long double x; int n; };

struct one halved(struct one a) {
    a.x /= 2;
    return a;
}

union either same(union either e) { return e; }

int main(void) {
    struct one a = {5};
    union either e = {1.25L};
    printf("%Lg %Lg\n", halved(halved(a)).x, same(e).x);
}
