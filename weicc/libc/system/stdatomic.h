#include "../include/stdatomic.h"
