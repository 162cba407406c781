// What the model does not cover.
#ifdef EXPLORING
#include "../Hooks.h"
#include <sys/mman.h>

void interleaving_on_foreign(const char *feature);
void interleaving_on_unknown_import(int number);

void leave_the_model(const char *feature) {
  if (hooked) ENGINE(interleaving_on_foreign(feature));
}

// Each of these starts or waits for something that the explorer cannot see, so the test goes to the real runtime.

#define FOREIGN(name, feature)                                               \
  long hook_##name(long, long, long, long, long, long) __asm__(#name);       \
  long hook_##name(long a, long b, long c, long d, long e, long f) {         \
    leave_the_model(feature);                                                \
    return LOOK_UP(hook_##name, RTLD_NEXT, #name)(a, b, c, d, e, f);         \
  }
FOREIGN(dispatch_io_create, "Dispatch I/O")
FOREIGN(dispatch_io_create_with_path, "Dispatch I/O")
FOREIGN(dispatch_read, "Dispatch I/O")
FOREIGN(dispatch_write, "Dispatch I/O")
FOREIGN(ppoll, "a run loop")
FOREIGN(socket, "a socket")
FOREIGN(socketpair, "a socket")
FOREIGN(pipe, "a pipe")
FOREIGN(posix_spawn, "another process")

// An import that is not known to be modelled or harmless has its slot pointed into a page that cannot be run. The
// fault says which was called, with every register as the caller left it.

enum { MOST_IMPORTS = 4096 };
static char *guard;
static struct { uintptr_t *slot, target; } watched[MOST_IMPORTS];
static int count;

void interleaving_watch_import(uintptr_t *slot, int number) {
  if (!guard) guard = mmap(NULL, MOST_IMPORTS * sizeof(uint32_t), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  uintptr_t trap = (uintptr_t)guard + number * sizeof(uint32_t);
  if (number >= MOST_IMPORTS || *slot == trap) return;
  watched[number].slot = slot, watched[number].target = *slot;
  *slot = trap;
  if (count <= number) count = number + 1;
}

void interleaving_unwatch_imports(void) {
  for (int i = 0; i < count; i++) *watched[i].slot = watched[i].target;
}

bool follow_watched_import(uintptr_t *next_instruction) {
  uintptr_t number = (*next_instruction - (uintptr_t)guard) / sizeof(uint32_t);
  if (!guard || number >= (uintptr_t)count) return false;
  *next_instruction = *watched[number].slot = watched[number].target;
  if (hooked) ENGINE(interleaving_on_unknown_import(number));
  return true;
}
#endif
