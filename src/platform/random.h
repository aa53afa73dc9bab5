/* Numbers that differ from call to call and from process to process. Not for secrets; PHP's generators stay untouched.
 */

#ifndef XPROF_PLATFORM_RANDOM_H
#define XPROF_PLATFORM_RANDOM_H

#include "php_xprof.h"

uint64_t xprof_random(void);

#endif
