#include "../../libc/include/assert.h"
