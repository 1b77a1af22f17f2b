#if 0
Anything may stand here: @, `, 0x, and
#error not even this is obeyed
#include "no-such-header.h"
#no such directive
#if 1 +
#endif
/*
#endif
*/
#endif

#if 1
#elif 1 / 0
#endif

int main(void) {}
