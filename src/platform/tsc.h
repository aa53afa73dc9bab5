/* The x86 time-stamp counter. Other processors have none here, and use the monotonic clock. */

#ifndef XPROF_PLATFORM_TSC_H
#define XPROF_PLATFORM_TSC_H

#include "php_xprof.h"

#if defined(__x86_64__) || defined(__i386__) || defined(_M_X64) || defined(_M_IX86)
#define XPROF_HAS_TSC 1
#ifdef _MSC_VER
#include <intrin.h>
#endif
#else
#define XPROF_HAS_TSC 0
#endif

/* Whether the counter exists and ticks at one rate in every power state. Slow: a hypervisor traps CPUID. */
bool xprof_tsc_is_invariant(void);

static zend_always_inline uint64_t xprof_tsc_read(void)
{
#if !XPROF_HAS_TSC
	return 0;
#elif defined(_MSC_VER)
	return __rdtsc();
#else
	return __builtin_ia32_rdtsc();
#endif
}

#endif
