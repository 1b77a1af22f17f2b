#include "no-such-header.h" // error
int main(void) {}
