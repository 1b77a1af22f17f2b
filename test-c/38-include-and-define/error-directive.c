int main(void) {}
#error this isn't finished // error
