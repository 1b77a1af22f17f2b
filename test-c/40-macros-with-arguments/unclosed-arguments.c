#define SAME(a) a
int main(void) { return SAME(0; } // error
