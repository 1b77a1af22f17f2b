#define TEXT(x) #y // error
int main(void) {}
