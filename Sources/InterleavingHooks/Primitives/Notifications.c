// `NotificationCenter`. Each of these takes the center's lock once, before it calls anything of the test's.
#ifdef EXPLORING
#include "../Hooks.h"

void interleaving_on_notification_center(void *center, bool changesObservers);

#define CENTER "$s20FoundationEssentials18NotificationCenterC"

/// None takes more than six words, or returns more than two.
typedef struct { void *first, *second; } words;
#define METHOD(name, symbol, changesObservers)                                             \
  SWIFT words name(void *, void *, void *, void *, void *, void *, void *SELF) __asm__(CENTER symbol); \
  SWIFT words name(void *a, void *b, void *c, void *d, void *e, void *f, void *SELF center) {  \
    if (hooked) ENGINE(interleaving_on_notification_center(center, changesObservers));     \
    return LOOK_UP(name, RTLD_NEXT, CENTER symbol)(a, b, c, d, e, f, center);              \
  }

METHOD(add_observer,
       "0A0E11addObserver7forName6object5queue5usingAD16NSObjectProtocol_pAD14NSNotificationC0H0VSg_ypSgAD14"
       "OperationQueueCSgyAD0C0VYbctF", true)
METHOD(remove_observer, "0A0E14removeObserveryyypF", true)
METHOD(remove_observer_of, "0A0E14removeObserver_4name6objectyyp_AD14NSNotificationC4NameVSgypSgtF", true)
METHOD(post, "0A0E4postyyAD0C0VF", false)
METHOD(post_named, "0A0E4post4name6object8userInfoyAD14NSNotificationC4NameV_ypSgSDys11AnyHashableVypGSgtF", false)

/// Each run has a default center of its own, so that no observer is left over from another.
static void *default_center;
BEFORE_EACH_RUN { default_center = NULL; }

void *swift_retain(void *);
SWIFT void *get_default(void *SELF) __asm__(CENTER "7defaultACvgZ");
SWIFT void *get_default(void *SELF type) {
  void *real = LOOK_UP(get_default, RTLD_NEXT, CENTER "7defaultACvgZ")(type);
  if (!hooked) return real;
  // The initializer takes a type and returns an object, as the getter does.
  if (!default_center) default_center = LOOK_UP(get_default, RTLD_NEXT, CENTER "ACycfC")(*(void **)real);
  return swift_retain(default_center);
}
#endif
