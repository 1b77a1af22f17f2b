#if 1 // error
int main(void) {}
