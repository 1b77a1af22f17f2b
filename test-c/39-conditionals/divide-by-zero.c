#if 1 / 0 // error
#endif
int main(void) {}
