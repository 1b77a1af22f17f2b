#include "../../libc/include/iso646.h"
