// Written by scripts/make_math_tables.py.

// ln 2 and pi/128 in pieces. All but the last are short, so that their multiples are exact.
#define LN2_HEAD 0x1.62e42ffp-1
#define LN2_TAIL -0x1.718432a1b0e2634p-35L
#define ANGLE_STEP_HEAD 0x1.921fb58p-6
#define ANGLE_STEP_MIDDLE -0x1.dde974p-33
#define ANGLE_STEP_TAIL 0x1.1a62633145c07p-60

#define PI ((Pair){0x1.921fb54442d1846ap1L, -0x1.d9cceba3f91f1976p-65L})
#define LOG2_E ((Pair){0x1.71547652b82fe178p0L, -0x1.05e004be5b8b05dcp-65L})
#define LOG10_E ((Pair){0x1.bcb7b1526e50e32ap-2L, 0x1.aadd557d699ee192p-68L})
#define LOG_SQRT_2PI ((Pair){0x1.d67f1c864beb4a6ap-1L, -0x1.ad0dbffaef9b7f7p-66L})
