#include "../../libc/include/alloca.h"
