#include "../../libc/include/ctype.h"
