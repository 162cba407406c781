// The initializers of globals and statics.
#ifdef EXPLORING
#include "../Hooks.h"

void interleaving_on_once(bool isStart);

/// A global's initializer runs once, before every use, and without a break.
void swift_once(intptr_t *token, void (*initialize)(void *), void *context) {
  if (!hooked || *token == -1) return NEXT(swift_once)(token, initialize, context);
  ENGINE(interleaving_on_once(true));
  NEXT(swift_once)(token, initialize, context);
  ENGINE(interleaving_on_once(false));
}
#endif
