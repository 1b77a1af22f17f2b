// Locales. "C" and "C.UTF-8" differ only in how characters are encoded and classified, so
// LC_CTYPE is the one category with anything to remember.
#include "../internal.h"
#include "encoding.h"
#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

static bool has_name(const char *name, const char *language) {
    size_t length = strlen(language);
    return strncmp(name, language, length) == 0 &&
           (strcmp(name + length, ".UTF-8") == 0 || strcmp(name + length, ".utf8") == 0);
}

// Whatever language the user has chosen, we can at least write in their terminal's encoding.
static bool environment_wants_utf8(void) {
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && *name)
            return strstr(name, "UTF-8") || strstr(name, "utf8");
    }
    return false;
}

char *setlocale(int category, const char *name) {
    if (category < LC_CTYPE || category > LC_ALL)
        return FAIL(EINVAL, NULL);
    bool affects_characters = category == LC_CTYPE || category == LC_ALL, utf8;
    if (!name)
        utf8 = __locale_is_utf8;
    else if (!*name)
        utf8 = environment_wants_utf8();
    else if (has_name(name, "C") || has_name(name, "en_US"))
        utf8 = true;
    else if (strcmp(name, "C") == 0 || strcmp(name, "POSIX") == 0)
        utf8 = false;
    else
        return FAIL(ENOENT, NULL);
    if (affects_characters)
        __locale_is_utf8 = utf8;
    return affects_characters && utf8 ? "C.UTF-8" : "C";
}

// Everything but the decimal point is "not available", which is "" or CHAR_MAX.
struct lconv *localeconv(void) {
    static struct lconv conventions = {
        ".", "", "", "", "", "", "", "", "", "",
        CHAR_MAX, CHAR_MAX, CHAR_MAX, CHAR_MAX, CHAR_MAX, CHAR_MAX, CHAR_MAX,
        CHAR_MAX, CHAR_MAX, CHAR_MAX, CHAR_MAX, CHAR_MAX, CHAR_MAX, CHAR_MAX,
    };
    return &conventions;
}
