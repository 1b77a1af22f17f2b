#define SIZE 1
#pragma push_macro("SIZE")
#undef SIZE
#define SIZE 2
int inner = SIZE;
#pragma pop_macro("SIZE")

int main(void) { return !(inner == 2 && SIZE == 1); }
