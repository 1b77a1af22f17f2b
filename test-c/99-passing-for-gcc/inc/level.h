int level = __INCLUDE_LEVEL__;
const char *base = __BASE_FILE__;
