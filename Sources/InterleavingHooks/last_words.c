// The heap may be locked when a signal arrives, so this record is written without it.
#define _GNU_SOURCE
#include "last_words.h"
#include "InterleavingHooks.h"
#include <dlfcn.h>
#include <execinfo.h>
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum { RECORDS = 3, SECONDS_PER_SCHEDULE = 4, DEEPEST = 48 };

void (*interleaving_before_dying)(int, ucontext_t *);
static char *executable;

static void report(int number, siginfo_t *info, void *context) {
  if (interleaving_before_dying) interleaving_before_dying(number, context);
  void *frames[DEEPEST];
  int depth = backtrace(frames, DEEPEST);
  char record[2048];
  int length = snprintf(record, sizeof record,
                        "\n{\"kind\":\"exploration\",\"payload\":{\"schedules\":1,\"exhaustive\":false,"
                        "\"needsExplorer\":false,\"dependsOnOrder\":false,\"failure\":\"%s\",\"run\":{\"place\":[",
                        number == SIGXCPU ? "endlessLoop" : "crash");
  const char *comma = "";
  for (int i = 0; i < depth; i++) {
    Dl_info image;
    if (!dladdr(frames[i], &image) || image.dli_fbase != executable) continue;
    length += snprintf(record + length, sizeof record - length, "%s%ld", comma, (char *)frames[i] - executable - 1);
    comma = ",";
  }
  length += snprintf(record + length, sizeof record - length, "]}}}\n");
  (void)!write(RECORDS, record, length);
  signal(number, SIG_DFL);
  raise(number);
}

void interleaving_report_fatal_signals(void) {
  void *frames[DEEPEST];
  int depth = backtrace(frames, DEEPEST);  // The first call loads the unwinder, which a handler must not do.
  Dl_info own, image;
  dladdr(frames[0], &own);
  for (int i = 1; i < depth && !executable; i++)
    if (dladdr(frames[i], &image) && image.dli_fbase != own.dli_fbase) executable = image.dli_fbase;

  struct sigaction action = {.sa_sigaction = report, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
  int numbers[] = {SIGILL, SIGTRAP, SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGXCPU};
  for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) sigaction(numbers[i], &action, NULL);
}

void interleaving_renew_time_limit(void) {
  struct rlimit limit;
  if (getrlimit(RLIMIT_CPU, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return;
  rlim_t wanted = (rlim_t)(clock() / CLOCKS_PER_SEC) + 1 + SECONDS_PER_SCHEDULE;
  if (wanted <= limit.rlim_cur || wanted >= limit.rlim_max) return;
  limit.rlim_cur = wanted;
  setrlimit(RLIMIT_CPU, &limit);
}
