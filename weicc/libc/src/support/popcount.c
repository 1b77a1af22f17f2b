/* gcc's assembly calls this for __builtin_popcount, unless it is told that popcnt exists. */
int __popcountdi2(unsigned long value) { return __builtin_popcountl(value); }
