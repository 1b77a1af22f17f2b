#include "../include/stdbool.h"
