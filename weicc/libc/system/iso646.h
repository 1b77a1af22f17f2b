#include "../include/iso646.h"
