//: options -g
//: assembly has ^\s*\.section \.debug_info$
//: assembly has ^\s*\.section \.debug_abbrev$
//: assembly has ^\s*\.string "entries\.c"$
//: assembly has ^\s*\.string "helper"$
static int helper(void) { return 0; }

int main(void) { return helper(); }
