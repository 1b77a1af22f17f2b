#include "../../libc/include/stdalign.h"
