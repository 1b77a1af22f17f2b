// Listing a directory. The kernel hands over a batch of entries at a time, already in the shape
// of struct dirent, but each only as long as its name needs.
#include "../internal.h"
#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>

struct __dirstream {
    int descriptor;
    long next, end;
    char batch[8192];
};

DIR *opendir(const char *path) {
    DIR *directory = calloc(1, sizeof *directory);
    if (!directory)
        return NULL;
    directory->descriptor = SYSTEM_CALL(SYS_open, path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (directory->descriptor >= 0)
        return directory;
    free(directory);
    return NULL;
}

struct dirent *readdir(DIR *directory) {
    if (directory->next >= directory->end) {
        size_t size = sizeof directory->batch - sizeof(struct dirent); // one may be copied whole
        directory->next = 0;
        directory->end = SYSTEM_CALL(SYS_getdents, directory->descriptor, directory->batch, size);
        if (directory->end <= 0)
            return NULL;
    }
    struct dirent *entry = (struct dirent *)(directory->batch + directory->next);
    directory->next += entry->d_reclen;
    return entry;
}

void rewinddir(DIR *directory) {
    SYSTEM_CALL(SYS_lseek, directory->descriptor, 0, SEEK_SET);
    directory->next = directory->end = 0;
}

int closedir(DIR *directory) {
    int result = SYSTEM_CALL(SYS_close, directory->descriptor);
    free(directory);
    return result;
}
