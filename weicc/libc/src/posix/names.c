// Working out paths: the current one, the real one, and a path's two halves.
#include "../internal.h"
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

// Given no buffer, getcwd and realpath make one.
static char *deliver(const char *path, char *buffer, size_t size) {
    if (size <= strlen(path))
        return FAIL(ERANGE, NULL);
    if (!buffer)
        buffer = malloc(size);
    return buffer ? strcpy(buffer, path) : NULL;
}

char *getcwd(char *buffer, size_t size) {
    char path[PATH_MAX];
    if (buffer && !size)
        return FAIL(EINVAL, NULL);
    if (SYSTEM_CALL(SYS_getcwd, path, sizeof path) < 0)
        return NULL;
    return deliver(path, buffer, size ? size : strlen(path) + 1);
}

// `real` has no links in it and no slash at its end, so the root is "".
struct walk {
    char real[PATH_MAX];
    int links;
};

static bool follow(struct walk *walk, const char *path);

static void go_up(struct walk *walk) {
    char *slash = strrchr(walk->real, '/');
    if (slash)
        *slash = 0;
}

static bool go_down(struct walk *walk, const char *name, size_t length) {
    if (strlen(walk->real) + 1 + length >= PATH_MAX)
        return FAIL(ENAMETOOLONG, false);
    strncat(strcat(walk->real, "/"), name, length);
    char target[PATH_MAX];
    long size = SYSTEM_CALL(SYS_readlink, walk->real, target, sizeof target - 1);
    if (size < 0)
        return errno == EINVAL; // it is there, and not a link
    if (++walk->links > MOST_LINKS)
        return FAIL(ELOOP, false);
    target[size] = 0;
    go_up(walk);
    return follow(walk, target);
}

static bool follow(struct walk *walk, const char *path) {
    if (*path == '/')
        walk->real[0] = 0;
    while (*(path += strspn(path, "/"))) {
        size_t length = strcspn(path, "/");
        if (length == 2 && strncmp(path, "..", 2) == 0)
            go_up(walk);
        else if ((length > 1 || *path != '.') && !go_down(walk, path, length))
            return false;
        path += length;
    }
    return true;
}

char *realpath(const char *path, char *buffer) {
    struct walk walk = {0};
    if (SYSTEM_CALL(SYS_access, path, F_OK) || SYSTEM_CALL(SYS_getcwd, walk.real, PATH_MAX) < 0)
        return NULL;
    if (strcmp(walk.real, "/") == 0)
        go_up(&walk);
    if (!follow(&walk, path))
        return NULL;
    const char *real = *walk.real ? walk.real : "/";
    return deliver(real, buffer, strlen(real) + 1);
}

// Gives the last slash that is left, if any.
static char *drop_final_slashes(char *path) {
    for (size_t length = strlen(path); length > 1 && path[length - 1] == '/';)
        path[--length] = 0;
    return strrchr(path, '/');
}

char *__xpg_basename(char *path) {
    if (!path || !*path)
        return ".";
    char *slash = drop_final_slashes(path);
    return slash && slash[1] ? slash + 1 : path;
}

char *dirname(char *path) {
    char *slash = path ? drop_final_slashes(path) : NULL;
    if (!slash)
        return ".";
    slash[1] = 0;
    drop_final_slashes(path);
    return path;
}
