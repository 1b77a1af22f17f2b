#include "../../libc/include/stdnoreturn.h"
