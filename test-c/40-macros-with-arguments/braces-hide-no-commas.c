#define SAME(a) a
int pair[] = SAME({1, 2}); // error
int main(void) {}
