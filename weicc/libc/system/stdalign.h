#include "../include/stdalign.h"
