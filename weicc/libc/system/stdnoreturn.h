#include "../include/stdnoreturn.h"
