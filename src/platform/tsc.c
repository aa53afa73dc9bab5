#include "src/platform/tsc.h"

#if XPROF_HAS_TSC && !defined(_MSC_VER)
#include <cpuid.h>
#endif

#define LEAF_HIGHEST_EXTENDED 0x80000000u
#define LEAF_POWER_MANAGEMENT 0x80000007u
#define INVARIANT_TSC_BIT (1u << 8)

bool xprof_tsc_is_invariant(void)
{
#if !XPROF_HAS_TSC
	return false;
#elif defined(_MSC_VER)
	int registers[4];

	__cpuid(registers, (int) LEAF_HIGHEST_EXTENDED);
	if ((unsigned) registers[0] < LEAF_POWER_MANAGEMENT) {
		return false;
	}
	__cpuid(registers, (int) LEAF_POWER_MANAGEMENT);
	return ((unsigned) registers[3] & INVARIANT_TSC_BIT) != 0;
#else
	unsigned eax, ebx, ecx, edx;

	return __get_cpuid(LEAF_POWER_MANAGEMENT, &eax, &ebx, &ecx, &edx) && (edx & INVARIANT_TSC_BIT);
#endif
}
