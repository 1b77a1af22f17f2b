#define JOIN(a) a ## // error
int main(void) {}
