// Dispatch's groups, and its work items, each of which has one inside.
#ifdef EXPLORING
#include "../Hooks.h"

void interleaving_on_dispatch_group_create(void *group);
void interleaving_on_dispatch_group_change(void *group, bool isEntering);
void interleaving_on_dispatch_group_async(void *group, void *queue, void *block);
void interleaving_on_notify(void *groupOrItem, void *queue, void *block);
bool interleaving_on_dispatch_wait(void *groupOrItem, int64_t deadline);
void interleaving_on_work_item_create(void *item, bool isBarrier);
bool interleaving_on_work_item_start(void *item);
void interleaving_on_work_item_end(void *item);
bool interleaving_on_work_item_cancellation(void *item, bool cancels);

void *_Block_copy(void *);
void _Block_release(void *);

void *dispatch_group_create(void) {
  void *group = NEXT(dispatch_group_create)();
  if (hooked) ENGINE(interleaving_on_dispatch_group_create(group));
  return group;
}

REPLACE(dispatch_group_enter, (void *group), (group), interleaving_on_dispatch_group_change(group, true))
REPLACE(dispatch_group_leave, (void *group), (group), interleaving_on_dispatch_group_change(group, false))
REPLACE(dispatch_group_async, (void *group, void *queue, void *block), (group, queue, block),
        interleaving_on_dispatch_group_async(group, queue, _Block_copy(block)))
REPLACE(dispatch_group_notify, (void *group, void *queue, void *block), (group, queue, block),
        interleaving_on_notify(group, queue, _Block_copy(block)))

long dispatch_group_wait(void *group, uint64_t time) {
  if (!hooked) return NEXT(dispatch_group_wait)(group, time);
  return !ASK(interleaving_on_dispatch_wait(group, deadline_of_dispatch_time(time)));
}

// A work item is a block around the test's own, laid out as the blocks ABI has it.

typedef struct block {
  void *type;
  int flags, reserved;
  void (*invoke)(struct block *);
  const void *descriptor;
  struct block *inner;
} block;

static void perform(block *item) {
  if (!hooked) return item->inner->invoke(item->inner);
  if (ASK(interleaving_on_work_item_start(item))) item->inner->invoke(item->inner);
  ENGINE(interleaving_on_work_item_end(item));
}

static void copy(block *to, block *from) { to->inner = _Block_copy(from->inner); }
static void dispose(block *item) { _Block_release(item->inner); }

void *dispatch_block_create(unsigned long flags, block *inner) {
  if (!hooked) return NEXT(dispatch_block_create)(flags, inner);
  enum { HAS_HELPERS = 1 << 25, IS_BARRIER = 1 };
  extern void *_NSConcreteStackBlock[];
  static const struct { size_t reserved, size; void *copy, *dispose; } descriptor = {0, sizeof(block), copy, dispose};
  void *item = _Block_copy(&(block){_NSConcreteStackBlock, HAS_HELPERS, 0, perform, &descriptor, inner});
  ENGINE(interleaving_on_work_item_create(item, flags & IS_BARRIER));
  return item;
}

void *dispatch_block_create_with_qos_class(unsigned long flags, unsigned quality, int priority, block *inner) {
  return hooked ? dispatch_block_create(flags, inner)
                : NEXT(dispatch_block_create_with_qos_class)(flags, quality, priority, inner);
}

REPLACE(dispatch_block_cancel, (void *item), (item), interleaving_on_work_item_cancellation(item, true))
REPLACE(dispatch_block_notify, (void *item, void *queue, void *block), (item, queue, block),
        interleaving_on_notify(item, queue, _Block_copy(block)))

long dispatch_block_testcancel(void *item) {
  return hooked ? ASK(interleaving_on_work_item_cancellation(item, false)) : NEXT(dispatch_block_testcancel)(item);
}

long dispatch_block_wait(void *item, uint64_t time) {
  if (!hooked) return NEXT(dispatch_block_wait)(item, time);
  return !ASK(interleaving_on_dispatch_wait(item, deadline_of_dispatch_time(time)));
}
#endif
