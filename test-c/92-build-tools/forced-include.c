//: options -include inc/config.h
int main(void) { return ANSWER - 42; }
