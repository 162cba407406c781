// Dispatch's queues. The real ones are made, and are never given any work.
#ifdef EXPLORING
#include "../Hooks.h"

void interleaving_on_queue_create(void *queue, const char *label, bool isConcurrent, bool isActive, void *target);
void interleaving_on_set_target(void *object, void *target);
void interleaving_on_async(void *queue, void *block, bool isBarrier, int64_t deadline);
void interleaving_on_sync(void *queue, void *block, bool isBarrier);
void interleaving_on_apply(size_t iterations, void *block);
void interleaving_on_suspension(void *object, int change);
void interleaving_on_queue_assertion(void *queue, bool isExpected, bool asBarrier);
void interleaving_on_set_specific(void *queue, const void *key, void *value);
void *interleaving_on_get_specific(void *queue, const void *key);

void *_Block_copy(void *);

/// An attribute is an entry in a table, so what it says is found by making the variants of it that there are.
void *dispatch_queue_attr_make_initially_inactive(void *attribute);
void *dispatch_queue_attr_make_with_qos_class(void *attribute, unsigned quality, int priority);
void *dispatch_queue_attr_make_with_autorelease_frequency(void *attribute, unsigned long frequency);

static void *plainest(void *attribute) {
  enum { DEFAULT_QUALITY = 0x15 };
  attribute = dispatch_queue_attr_make_with_qos_class(attribute, DEFAULT_QUALITY, 0);
  return dispatch_queue_attr_make_initially_inactive(dispatch_queue_attr_make_with_autorelease_frequency(attribute, 0));
}

void *dispatch_queue_create_with_target(const char *label, void *attribute, void *target) {
  if (!hooked) return NEXT(dispatch_queue_create_with_target)(label, attribute, target);
  void *queue = NEXT(dispatch_queue_create_with_target)(label, NULL, NULL);
  bool isActive = !attribute || attribute != dispatch_queue_attr_make_initially_inactive(attribute);
  ENGINE(interleaving_on_queue_create(queue, label ?: "", plainest(attribute) != plainest(NULL), isActive, target));
  return queue;
}

void *dispatch_queue_create(const char *label, void *attribute) {
  return hooked ? dispatch_queue_create_with_target(label, attribute, NULL) : NEXT(dispatch_queue_create)(label, attribute);
}

REPLACE(dispatch_set_target_queue, (void *object, void *target), (object, target),
           interleaving_on_set_target(object, target))
REPLACE(dispatch_async, (void *queue, void *block), (queue, block),
           interleaving_on_async(queue, _Block_copy(block), false, 0))
REPLACE(dispatch_barrier_async, (void *queue, void *block), (queue, block),
           interleaving_on_async(queue, _Block_copy(block), true, 0))
REPLACE(dispatch_after, (uint64_t time, void *queue, void *block), (time, queue, block),
           interleaving_on_async(queue, _Block_copy(block), false, deadline_of_dispatch_time(time)))
REPLACE(dispatch_sync, (void *queue, void *block), (queue, block), interleaving_on_sync(queue, block, false))
REPLACE(dispatch_barrier_sync, (void *queue, void *block), (queue, block), interleaving_on_sync(queue, block, true))
REPLACE(dispatch_apply, (size_t iterations, void *queue, void *block), (iterations, queue, block),
           interleaving_on_apply(iterations, block))
REPLACE(dispatch_assert_queue, (void *queue), (queue), interleaving_on_queue_assertion(queue, true, false))
REPLACE(dispatch_assert_queue_barrier, (void *queue), (queue), interleaving_on_queue_assertion(queue, true, true))
REPLACE(dispatch_assert_queue_not, (void *queue), (queue), interleaving_on_queue_assertion(queue, false, false))
REPLACE(dispatch_queue_set_specific, (void *queue, const void *key, void *value, void *destroy),
           (queue, key, value, destroy), interleaving_on_set_specific(queue, key, value))

void *dispatch_queue_get_specific(void *queue, const void *key) {
  return (hooked ? ASK(interleaving_on_get_specific(queue, key)) : NULL) ?: NEXT(dispatch_queue_get_specific)(queue, key);
}

void *dispatch_get_specific(const void *key) {
  return hooked ? ASK(interleaving_on_get_specific(NULL, key)) : NEXT(dispatch_get_specific)(key);
}

REPLACE(dispatch_suspend, (void *object), (object), interleaving_on_suspension(object, 1))
REPLACE(dispatch_resume, (void *object), (object), interleaving_on_suspension(object, -1))
REPLACE(dispatch_activate, (void *object), (object), interleaving_on_suspension(object, 0))

void interleaving_on_dispatch_release(void *object);

void dispatch_release(void *object) {
  if (hooked) ENGINE(interleaving_on_dispatch_release(object));
  NEXT(dispatch_release)(object);
}
#endif
