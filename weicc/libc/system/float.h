#include "../include/float.h"
