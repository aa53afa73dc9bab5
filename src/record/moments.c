#include "src/record/moments.h"

#include "src/record/state.h"

bool xprof_recorder_has_halted(void)
{
	return xprof_rec.has_halted;
}

double xprof_recorder_ns_per_tick(void)
{
	return xprof_meters_ns_per_tick(&xprof_rec.meters);
}

uint32_t xprof_recorder_function_in(xprof_profile *profile, xprof_symbol symbol)
{
	if (xprof_recorder_has(XPROF_FLAG_SAMPLE)) {
		return xprof_profile_function(profile, &xprof_rec.symbols.functions[symbol]);
	}
	/* This brings the index of names up to date, without which each search would go through them all. */
	xprof_profile_function(profile, &profile->functions[XPROF_MAIN]);
	return xprof_profile_find_function(profile, xprof_rec.symbols.functions[symbol].name);
}
