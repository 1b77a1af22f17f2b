#if 0
#else
#elif 1 // error
#endif
int main(void) {}
