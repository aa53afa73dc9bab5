/* Random numbers, also after a fork. They are not for secrets, and leave PHP's generators alone. */

#ifndef XPROF_PLATFORM_RANDOM_H
#define XPROF_PLATFORM_RANDOM_H

#include "php_xprof.h"

uint64_t xprof_random(void);

#endif
