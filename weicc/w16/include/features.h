#include "../../libc/include/features.h"
