#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

#define SHOW(expression) printf("%s = %ld\n", #expression, (long)(expression))

static void read_options(const char *letters, const char *line) {
    static int flag;
    static const struct option options[] = {
        {"verbose", no_argument, &flag, 1}, {"version", no_argument, NULL, 'V'},
        {"output", required_argument, NULL, 'o'}, {"color", optional_argument, NULL, 'c'}, {0},
    };
    char *argv[20];
    int argc = 0;
    for (char *word = strtok(strdup(line), " "); (argv[argc] = word); word = strtok(NULL, " "))
        argc++;
    optind = opterr = 0;
    for (int option; (option = getopt_long(argc, argv, letters, options, NULL)) != -1;)
        printf("%d:%s@%d ", option, optarg ? optarg : "", optind);
    for (int i = 1; i < argc; i++)
        printf(i < optind ? " %s" : " <%s>", argv[i]);
    puts("");
}

int main(void) {
    char folder[] = "folderXXXXXX", data[8] = "";
    SHOW(chdir(mkdtemp(folder)));
    int file = open("data", O_RDWR | O_CREAT, 0644);
    SHOW(write(file, "0123456789", 10));
    SHOW(pwrite(file, "x", 1, 3));
    SHOW(ftruncate(file, 6));
    SHOW(lseek(file, 2, SEEK_SET));
    SHOW(read(file, data, 7));
    SHOW(isatty(file));
    SHOW(close(file));
    SHOW(close(file) == -1 && errno == EBADF);
    SHOW(utime("data", &(struct utimbuf){1000000000, 1000000002}));
    struct stat status;
    SHOW(stat("data", &status));
    printf("%s %d %ld %ld\n", data, S_ISREG(status.st_mode), status.st_size, status.st_mtime);

    SHOW(mkdir("inner", 0777));
    SHOW(strcmp(realpath("inner/.././/data", NULL) + strlen(getcwd(NULL, 0)), "/data"));
    SHOW(realpath("missing", NULL) == NULL && errno == ENOENT);
    DIR *listing = opendir(".");
    int letters = 0;
    for (struct dirent *entry; (entry = readdir(listing));)
        letters += strlen(entry->d_name);
    SHOW(letters);
    SHOW(closedir(listing));
    SHOW(remove("inner"));
    SHOW(unlink("data"));
    SHOW(access("data", F_OK));

    static const char *const orders[] = {"abo:c::", ":abo:", "+abo:", "-abo:"};
    for (int i = 0; i < 4; i++) {
        read_options(orders[i], "tool -ab one -o file two -ofile - -cx -z -- -a three");
        read_options(orders[i], "tool --verb one --ver --output x --output=y --color z --version=1 -o");
    }
}
