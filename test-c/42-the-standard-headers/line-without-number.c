#line "name.c" // error
int main(void) {}
