// Memory, time and signals, to be compared with a native run.
#define _GNU_SOURCE
#include <errno.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

#define SHOW(value) printf("%s = %ld\n", #value, (long)(value))
#define FAULT(action) SHOW(sigsetjmp(escape, 1) ? caught : ((action), 0))

static sigjmp_buf escape;
static volatile int caught, zero, one = 1;
static void *volatile where;
static _Thread_local int local = 5;

static void leave(int number, siginfo_t *information, void *context) {
  caught = number;
  where = information->si_addr;
  siglongjmp(escape, 1);
}

static void repair(int number) { mprotect(where, 4096, PROT_READ | PROT_WRITE); }
static void count(int number) { caught++; }
static int recurse(int n) { return one ? recurse(n + 1) + one : 0; }

static char *pages(size_t size) {
  return mmap(0, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}

static void memory(void) {
  SHOW((where = malloc(1ul << 46)) == 0);
  volatile char *big = pages(3ul << 30);
  big[(3ul << 30) - 1] = 1;
  big[100] = 1;
  getcwd((char *)big + 8192, 4096);
  munmap((char *)big, 3ul << 30);
  big = pages(3ul << 30);
  SHOW(big[(3ul << 30) - 1] + big[100] + big[8192]);
  char *small = pages(8192);
  strcpy(small, "moved");
  small = mremap(small, 4096, 1 << 20, MREMAP_MAYMOVE);
  printf("%s %d\n", small, small[4096]);
  char *top = sbrk(100000);
  top[99999] = 1;
  sbrk(-100000);
  SHOW(((char *)sbrk(100000))[99999]);
  for (int i = 1; i < 3; i++) {
    mprotect(small, 4096, PROT_READ | PROT_WRITE);
    memcpy(small, (char[]){0xb8, i, 0, 0, 0, 0xc3}, 6);  // mov eax, i; ret
    mprotect(small, 4096, PROT_READ | PROT_EXEC);
    SHOW(((int (*)(void))small)());
  }
}

static void signals(void) {
  signal(SIGUSR1, count);
  sigset_t set;
  sigemptyset(&set);
  sigaddset(&set, SIGUSR1);
  sigprocmask(SIG_BLOCK, &set, 0);
  raise(SIGUSR1);
  SHOW(caught);
  sigprocmask(SIG_UNBLOCK, &set, 0);
  SHOW(caught);
  kill(getpid(), SIGUSR1);
  SHOW(caught);
  signal(SIGTERM, SIG_IGN);
  SHOW(raise(SIGTERM) + raise(SIGCHLD));
  SHOW(signal(SIGKILL, count) == SIG_ERR);

  sigaltstack(&(stack_t){.ss_sp = pages(1 << 16), .ss_size = 1 << 16}, 0);
  struct sigaction action = {.sa_sigaction = leave, .sa_flags = SA_SIGINFO | SA_ONSTACK};
  sigaction(SIGSEGV, &action, 0);
  sigaction(SIGFPE, &action, 0);
  sigaction(SIGABRT, &action, 0);
  volatile char *page = pages(4096);
  munmap((char *)page, 4096);
  FAULT(zero = one / zero);
  FAULT(zero = one / zero);
  FAULT(page[3] = 1);
  SHOW(where == page + 3);
  FAULT(recurse(0));
  FAULT(abort());

  signal(SIGSEGV, repair);
  where = pages(4096);
  mprotect(where, 4096, PROT_NONE);
  volatile long double third = 1.0L / 3;
  printf("%La\n", third * third + (*(volatile int *)where + 2) * third);
}

int main(int argc, char **argv) {
  printf("%d %s %s %d\n", argc, argv[1], getenv("GREETING"), local++);
  memory();
  signals();
  struct timespec before, after;
  clock_gettime(CLOCK_MONOTONIC, &before);
  usleep(20000);
  clock_gettime(CLOCK_MONOTONIC, &after);
  SHOW((after.tv_sec - before.tv_sec) * 1e9 + after.tv_nsec - before.tv_nsec >= 2e7);
  struct timeval now;
  SHOW(gettimeofday(&now, 0) + (labs(time(0) - now.tv_sec) < 5) + (clock() > 0));
  struct utsname name;
  SHOW(uname(&name) + getrandom(&now, sizeof now, 0));
  printf("%s %s\n", name.sysname, name.machine);
  return 42;
}
