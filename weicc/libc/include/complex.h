#error "<complex.h> is not supported: weicc has no complex numbers"
