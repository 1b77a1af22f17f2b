//: options -fvisibility=hidden
//: assembly has \.hidden usual
//: assembly has \.protected by_pragma
//: assembly has \.hidden after_the_pop
//: assembly lacks \.hidden (exported|puts)
int puts(const char *);
int usual;
__attribute__((visibility("default"))) int exported;
#pragma GCC visibility push(protected)
extern int by_pragma;
#pragma GCC visibility pop
int by_pragma, after_the_pop;
int main(void) { return usual && puts(""); }
