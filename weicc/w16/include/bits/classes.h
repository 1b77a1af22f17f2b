#include "../../../libc/include/bits/classes.h"
