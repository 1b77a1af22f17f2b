#define 3 4 // error
int main(void) {}
