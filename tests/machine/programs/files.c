// Prints what the file calls return, to be compared with a native run in an empty folder.
#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <unistd.h>
#include <utime.h>

#define SHOW(call) (errno = 0, show(#call, (long)(call)))
static long show(const char *call, long result) {
  printf("%s = %ld, errno %d\n", call, result, errno);
  return result;
}

static char text[8192];
static struct stat status;

static void contents(void) {
  int fd = SHOW(open("caf\xc3\xa9 1", O_RDWR | O_CREAT | O_EXCL, 0666));
  SHOW(open("caf\xc3\xa9 1", O_RDWR | O_CREAT | O_EXCL, 0666));
  SHOW(writev(fd, (struct iovec[]){{"ab\r\n", 4}, {0, 0}, {"\x1a\0z", 3}}, 3));
  SHOW(pwrite(fd, "XY", 2, 10));
  SHOW(lseek(fd, 0, SEEK_CUR));
  SHOW(lseek(fd, -1, SEEK_SET));
  SHOW(lseek(fd, -100, SEEK_CUR));
  SHOW(pread(fd, text, 100, 1));
  SHOW(memcmp(text, "b\r\n\x1a\0z\0\0\0XY", 11));
  SHOW(lseek(fd, 0, SEEK_SET));
  SHOW(read(fd, (char *)8, 1));
  SHOW(read(fd, "constant", 1));
  SHOW(write(fd, (char *)8, 1));
  SHOW(readv(fd, (struct iovec[]){{text, 1}, {text + 9, 100}}, 2));
  SHOW(text[9]);
  SHOW(ftruncate(fd, 5000));
  char *view = mmap(0, 5000, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
  SHOW(view[1]);
  SHOW(close(fd));
  SHOW(close(fd));
  view[4500] = 'm';
  SHOW(munmap(view, 5000));
  fd = SHOW(open("caf\xc3\xa9 1", O_RDONLY));
  SHOW(read(fd, text, sizeof text));
  SHOW(text[4500]);
  SHOW(write(fd, "x", 1));
  SHOW(ftruncate(fd, 0));
  SHOW(mmap(0, 1, PROT_WRITE, MAP_SHARED, fd, 0));
  SHOW(isatty(fd));
}

static void descriptors(void) {
  int fd = SHOW(open("log", O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600));
  int copy = SHOW(dup(fd));
  SHOW(fcntl(fd, F_GETFD));
  SHOW(fcntl(copy, F_GETFD));
  SHOW(fcntl(copy, F_GETFL) & (O_ACCMODE | O_APPEND));
  SHOW(fcntl(fd, F_DUPFD, 20));
  SHOW(dup2(fd, 20));
  SHOW(dup2(99, 20));
  SHOW(write(20, "one", 3));
  SHOW(close(fd));
  SHOW(lseek(copy, 0, SEEK_SET));
  SHOW(write(copy, "two", 3));
  SHOW(lseek(20, 0, SEEK_CUR));
  SHOW(read(copy, text, 1));
  SHOW(fsync(copy));
  SHOW(fchmod(copy, 0640));
  SHOW(futimens(copy, (struct timespec[]){{0, UTIME_OMIT}, {1000, 5000}}));
  SHOW(fstat(copy, &status));
  printf("%o %ld %ld %ld\n", status.st_mode, status.st_size, status.st_mtime, status.st_mtim.tv_nsec);
  FILE *scratch = tmpfile();
  fputs("kept", scratch);
  rewind(scratch);
  puts(fgets(text, 10, scratch));
}

static void folders(void) {
  umask(077);
  SHOW(mkdir("sub", 0777));
  SHOW(mkdir("sub", 0777));
  SHOW(stat("sub", &status) + status.st_mode);
  SHOW(rename("log", "sub/log"));
  SHOW(access("log", F_OK));
  SHOW(rmdir("sub"));
  SHOW(unlink("sub"));
  SHOW(open("sub", O_WRONLY));
  SHOW(chdir("sub/log"));
  SHOW(chdir("sub"));
  puts(strrchr(getcwd(text, sizeof text), '/'));
  SHOW(getcwd(text, 2));
  SHOW(utime("log", &(struct utimbuf){1, 2}));
  SHOW(symlink("log", "link"));
  SHOW(readlink("link", text, 100));
  SHOW(readlink("log", text, 100));
  SHOW(lstat("link", &status) + S_ISLNK(status.st_mode));
  SHOW(stat("link", &status) + status.st_mtime);
  SHOW(open("link", O_RDONLY | O_NOFOLLOW));
  SHOW(open("log", O_RDONLY | O_DIRECTORY));
  SHOW(open("", O_RDONLY));
  SHOW(open((char *)8, O_RDONLY));
  memset(text, 'a', 5000);
  SHOW(open(text, O_RDONLY));
  struct dirent **entries;
  for (int i = 0, count = scandir(".", &entries, 0, alphasort); i < count; i++)
    puts(entries[i]->d_name);
  int parent = SHOW(open("..", O_RDONLY));
  SHOW(read(parent, text, 1));
  SHOW(unlinkat(parent, "sub/link", 0));
  SHOW(fchdir(parent));
  SHOW(remove("sub/log"));
  SHOW(remove("sub"));
}

int main(void) {
  umask(022);
  contents();
  descriptors();
  folders();
}
