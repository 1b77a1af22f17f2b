#define VERSION(major, minor) (major * 100 + minor)
#if VERSION(2, 5) != 205 || VERSION
#error macros with arguments work in conditions too
#endif
int main(void) {}
