#defien SIZE 3 // error
int main(void) {}
