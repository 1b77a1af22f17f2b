#include "../include/tgmath.h"
