#include "src/platform/random.h"

#include "src/platform/os.h"

ZEND_TLS uint64_t state;

/* The finaliser of SplitMix64: each bit of the input flips half of the output's. */
static uint64_t scramble(uint64_t bits)
{
	bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
	bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
	return bits ^ bits >> 31;
}

uint64_t xprof_random(void)
{
	/* Forked workers start with the same state, and threads share a process id. */
	state = scramble(state + xprof_os_monotonic_ns());
	state = scramble(state + (uint64_t) xprof_os_pid() + (uintptr_t) &state);
	return state;
}
