//: options -iquote inc
#include "quoted.h"
#if __has_include(<quoted.h>)
#error -iquote is for quotes only
#endif
int main(void) { return !QUOTED; }
