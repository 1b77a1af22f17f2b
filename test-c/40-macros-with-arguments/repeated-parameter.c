#define ADD(a, a) a + a // error
int main(void) {}
