#include <fenv.h>

/* gcc's assembly calls this after updating an atomic float. The name is libatomic's. */
void __atomic_feraiseexcept(int flags) { feraiseexcept(flags & FE_ALL_EXCEPT); }
