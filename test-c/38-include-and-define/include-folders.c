//: options -I parts
#include <sides.h>
int angled = SIDES;
#undef SIDES
#include "sides.h"
int quoted = SIDES;
#include "digits-twice.h"

int main(void) { return !(angled == 4 && quoted == 3 && digits[5] == 3); }
