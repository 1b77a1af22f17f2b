#error "<threads.h> is not supported: weicc's C library has no threads"
