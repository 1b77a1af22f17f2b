#error w16 has no floating point, and so no <math.h>
