//: options -isystem system
#include <vectors.h>
int main(void) { return sizeof(struct saved) != 32; }
