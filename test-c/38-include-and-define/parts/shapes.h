#include "sides.h"
struct square { int side; };
