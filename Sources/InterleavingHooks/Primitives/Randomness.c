// Random bytes, which come through `syscall`.
#ifdef EXPLORING
#include "../Hooks.h"
#include <stdarg.h>
#include <sys/syscall.h>

void interleaving_on_random(void *buffer, size_t size, bool isIdentifier);

long announce_mutex(void);
bool is_asking_on_the_main_thread(uintptr_t caller);
int getpid(void);

/// `UUID()` reads the system's random device itself.
void _foundation_uuid_generate_random(uint8_t bytes[16]) {
  if (!hooked) return NEXT(_foundation_uuid_generate_random)(bytes);
  ENGINE(interleaving_on_random(bytes, 16, true));
  bytes[6] = (bytes[6] & 0x0F) | 0x40, bytes[8] = (bytes[8] & 0x3F) | 0x80;  // Its version and its variant.
}

/// Foundation draws random bytes to name temporary files. Any distinct values will do for those.
static bool is_for_an_identifier(void) {
  interleaving_image foundation = interleaving_find_image("libFoundationEssentials");
  uintptr_t callers[16];
  int count = interleaving_fiber_backtrace(callers, 16, 0);
  for (int i = 0; i < count && !is_inside(executable_image, callers[i]); i++)
    if (is_inside(foundation, callers[i])) return true;
  return false;
}

long syscall(long number, ...) {
  va_list list;
  va_start(list, number);
  long arguments[6];
  for (int i = 0; i < 6; i++) arguments[i] = va_arg(list, long);
  va_end(list);
  if (hooked && number == SYS_gettid && is_inside(executable_image, CALLER)) return announce_mutex();
  if (hooked && number == SYS_gettid && is_asking_on_the_main_thread(CALLER)) return getpid();
  if (!hooked || number != SYS_getrandom)
    return NEXT(syscall)(number, arguments[0], arguments[1], arguments[2], arguments[3], arguments[4], arguments[5]);
  if (arguments[1] > 0) ENGINE(interleaving_on_random((void *)arguments[0], arguments[1], is_for_an_identifier()));
  return arguments[1];
}
#endif
