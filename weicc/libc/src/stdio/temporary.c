// Temporary files. A name is a guess; creating the file exclusively is what makes it ours.
#include "stream.h"
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define PLACEHOLDER "XXXXXX"
#define PATTERN P_tmpdir "/file" PLACEHOLDER

static void invent_letters(char *letters) {
    static const char alphabet[] = "abcdefghijklmnopqrstuvwxyz0123456789";
    static unsigned long state;
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    state += now.tv_sec ^ now.tv_nsec << 20 ^ SYSTEM_CALL(SYS_getpid) << 40;
    for (; *letters; letters++) {
        state = state * 6364136223846793005 + 1;
        *letters = alphabet[(state >> 33) % (sizeof alphabet - 1)];
    }
}

// Tries names until `claim` succeeds, or fails for a reason other than that the name is taken.
static int claim_name(char *pattern, int (*claim)(const char *path)) {
    size_t length = strlen(pattern), letter_count = sizeof PLACEHOLDER - 1;
    if (length < letter_count || strcmp(pattern + length - letter_count, PLACEHOLDER) != 0)
        return FAIL(EINVAL, -1);
    for (int tries = 0; tries < TMP_MAX; tries++) {
        invent_letters(pattern + length - letter_count);
        int result = claim(pattern);
        if (result >= 0 || errno != EEXIST)
            return result;
    }
    return -1;
}

static int create_file(const char *path) {
    return SYSTEM_CALL(SYS_open, path, O_RDWR | O_CREAT | O_EXCL, 0600);
}

static int create_directory(const char *path) {
    return SYSTEM_CALL(SYS_mkdir, path, 0700);
}

static int check_unused(const char *path) {
    struct stat status;
    if (SYSTEM_CALL(SYS_lstat, path, &status) == 0)
        return FAIL(EEXIST, -1);
    return errno == ENOENT ? 0 : -1;
}

int mkstemp(char *pattern) {
    return claim_name(pattern, create_file);
}

char *mkdtemp(char *pattern) {
    return claim_name(pattern, create_directory) < 0 ? NULL : pattern;
}

char *tmpnam(char *path) {
    static char shared[L_tmpnam];
    path = strcpy(path ? path : shared, PATTERN);
    return claim_name(path, check_unused) < 0 ? NULL : path;
}

// A file without a name lasts until it is closed.
FILE *tmpfile(void) {
    char path[] = PATTERN;
    int descriptor = claim_name(path, create_file);
    if (descriptor >= 0)
        SYSTEM_CALL(SYS_unlink, path);
    return __stream_for(descriptor, "w+");
}
