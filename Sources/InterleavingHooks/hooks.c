#include "InterleavingHooks.h"
