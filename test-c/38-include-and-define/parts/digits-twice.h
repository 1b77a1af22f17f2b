int digits[] = {
#include <digits.h>
#include "digits.h"
};
