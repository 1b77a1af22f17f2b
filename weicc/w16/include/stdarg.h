#include "../../libc/include/stdarg.h"
