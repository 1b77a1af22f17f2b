//: options --backend w16 --emit ir
#define IS(type, value) _Static_assert(_Generic(value, type: 1, default: 0), #value)

IS(int, 32767);
IS(long, 32768);
IS(unsigned, 0x8000);
IS(long, 0x10000);
IS(unsigned long, 0x80000000);
IS(unsigned long, U'a');

IS(unsigned, sizeof 1);
IS(int, (char *)0 - (char *)0);

// An int cannot hold every unsigned short, but a long can hold every unsigned int.
IS(unsigned, +(unsigned short)1);
IS(long, 1U + 1L);

_Static_assert(0xFFFF + 1 == 0 && 65535 + 1 == 65536 && ~0U == 65535, "constants wrap at 16 bits");
_Static_assert(__builtin_clz(1) == 15 && __builtin_popcountl(-1) == 32, "built-ins");

int main(void) {}
