#include "../../libc/include/stdbool.h"
