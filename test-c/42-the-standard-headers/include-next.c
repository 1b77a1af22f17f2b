//: options -I parts
#include <limits.h>

int main(void) { return !(WRAPPED && CHAR_BIT == 8); }
