// Accesses through key paths, which the standard library makes with no announcement that a hook could hear.
#ifdef EXPLORING
#include "../Hooks.h"

void interleaving_on_key_path(void *root, void *path, bool isWrite);

#define OUT __attribute__((swift_indirect_result))
/// The two halves of an accessor that yields.
typedef struct { void *resume, *address; } yielded;

#define ANNOUNCE(isWrite) \
  if (hooked && is_inside(executable_image, CALLER)) ENGINE(interleaving_on_key_path(root, path, isWrite))

#define GETTER(name)                                              \
  SWIFT void name(void *OUT result, void *root, void *path) {     \
    ANNOUNCE(false);                                              \
    NEXT(name)(result, root, path);                               \
  }
#define SETTER(name)                                              \
  SWIFT void name(void *root, void *path, void *value) {          \
    ANNOUNCE(true);                                               \
    NEXT(name)(root, path, value);                                \
  }
#define YIELDER(name, isWrite)                                    \
  SWIFT yielded name(void *buffer, void *root, void *path) {      \
    ANNOUNCE(isWrite);                                            \
    return NEXT(name)(buffer, root, path);                        \
  }

GETTER(swift_getAtKeyPath)
GETTER(swift_getAtPartialKeyPath)
SETTER(swift_setAtWritableKeyPath)
SETTER(swift_setAtReferenceWritableKeyPath)
YIELDER(swift_readAtKeyPath, false)
YIELDER(swift_modifyAtWritableKeyPath, true)
YIELDER(swift_modifyAtReferenceWritableKeyPath, true)
#endif
