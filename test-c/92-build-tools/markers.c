//: options -isystem system
//: preprocessed has ^# 1 "system/macros.h" 1 3\n# 3 "markers.c" 2$
#include <macros.h>
int main(void) { return ONLY_A_MACRO; }
