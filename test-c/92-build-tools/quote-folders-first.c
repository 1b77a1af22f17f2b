//: options -I other -iquote inc
#include "quoted.h"
int main(void) { return !QUOTED; }
