#pragma once
#include <signal.h>
#include <stdbool.h>

/// Called first on a fatal signal. It does not return if the explorer can survive that signal.
extern void (*interleaving_before_dying)(int number, ucontext_t *context, bool isOutOfMemory);
