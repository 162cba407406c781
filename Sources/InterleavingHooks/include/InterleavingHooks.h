// What the explorer needs and Swift cannot express: signal handlers, stacks, and hooks in the runtime.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// Reports a trap or an endless loop, with its place, as the process's last record.
void interleaving_report_fatal_signals(void);
/// Gives the next schedule a fresh allowance of processor time.
void interleaving_renew_time_limit(void);
