// Calls that read or change files. Each is a point at which another task may get in.
//
// They are declared as taking words, because the headers' own declarations differ between versions of glibc.
#ifdef EXPLORING
#include "../Hooks.h"
#include <string.h>

void interleaving_on_file(bool isChange);

static interleaving_image essentials;

__attribute__((constructor)) static void find_essentials(void) {
  essentials = interleaving_find_image("libFoundationEssentials");
}

static void approach(uintptr_t caller, const char *path, bool isChange) {
  if (!hooked || !(is_test_or_foundation(caller) || is_inside(essentials, caller))) return;
  if (path && strncmp(path, "/dev/", 5) == 0 && strstr(path, "random")) leave_the_model("the system's random device");
  // Foundation reads these once, for time zones and the like, so a first run would differ from the rest.
  static const char *const system[] = {"/dev/", "/etc/", "/proc/", "/sys/", "/usr/"};
  for (size_t i = 0; path && i < sizeof system / sizeof *system; i++)
    if (strncmp(path, system[i], strlen(system[i])) == 0) return;
  if (library_locks == 0) ENGINE(interleaving_on_file(isChange));
}

enum { WRITES = 01 | 02 | 0100, LAST_STANDARD_DESCRIPTOR = 2 };

#define FILE_HOOK(name, applies, path, isChange)                            \
  long file_##name(long, long, long, long, long) __asm__(#name);            \
  long file_##name(long a, long b, long c, long d, long e) {                \
    if (applies) approach(CALLER, (const char *)(path), isChange);          \
    return LOOK_UP(file_##name, RTLD_NEXT, #name)(a, b, c, d, e);           \
  }
#define READS(name) FILE_HOOK(name, true, a, false)
#define CHANGES(name) FILE_HOOK(name, true, a, true)
#define USES_DESCRIPTOR(name, isChange) FILE_HOOK(name, (int)a > LAST_STANDARD_DESCRIPTOR, 0, isChange)

FILE_HOOK(open, true, a, b & WRITES)
FILE_HOOK(open64, true, a, b & WRITES)
FILE_HOOK(openat, true, b, c & WRITES)
FILE_HOOK(fopen, true, a, strpbrk((const char *)b, "wa+"))
FILE_HOOK(renameat, true, b, true)
FILE_HOOK(unlinkat, true, b, true)
READS(access) READS(stat) READS(lstat) READS(opendir)
CHANGES(mkdir) CHANGES(rmdir) CHANGES(unlink) CHANGES(remove) CHANGES(rename) CHANGES(link) CHANGES(symlink)
CHANGES(truncate) CHANGES(chmod) CHANGES(mkstemp) CHANGES(mkdtemp)
USES_DESCRIPTOR(read, false) USES_DESCRIPTOR(write, true) USES_DESCRIPTOR(ftruncate, true)
#endif
