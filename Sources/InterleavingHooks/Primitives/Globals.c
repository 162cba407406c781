// The initializers of globals and statics.
#ifdef EXPLORING
#include "../Hooks.h"

bool interleaving_on_initializer(intptr_t *token);
void interleaving_on_initialized(intptr_t *token);
void interleaving_on_library_initializer(bool isStart);

enum { DONE = -1 };

/// The test's own initializers never take the runtime's real lock, so that one can pause, or be abandoned.
void swift_once(intptr_t *token, void (*initialize)(void *), void *context) {
  if (hooked && is_inside(executable_image, (uintptr_t)token)) {
    if (!ASK(interleaving_on_initializer(token))) return;
    initialize(context);
    *token = DONE;
    return (void)ENGINE(interleaving_on_initialized(token));
  }
  if (!hooked || *token == DONE) return NEXT(swift_once)(token, initialize, context);
  ENGINE(interleaving_on_library_initializer(true));
  NEXT(swift_once)(token, initialize, context);
  ENGINE(interleaving_on_library_initializer(false));
}
#endif
