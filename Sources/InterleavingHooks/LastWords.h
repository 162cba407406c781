#pragma once
#include <signal.h>
#include <stdbool.h>

/// Called first on a fatal signal. If the explorer can survive that signal, it returns true or not at all.
extern bool (*interleaving_before_dying)(int number, ucontext_t *context, bool isOutOfMemory);
