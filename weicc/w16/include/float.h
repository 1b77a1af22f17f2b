#error w16 has no floating point, and so no <float.h>
