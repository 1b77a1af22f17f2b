#include "../../libc/include/errno.h"
