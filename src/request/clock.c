#include "src/request/clock.h"

#include "src/base/settings.h"
#include "src/platform/os.h"
#include "src/platform/tsc.h"

static bool tsc_is_invariant;
static bool tsc_agrees_across_cpus;

void xprof_clock_startup(void)
{
	tsc_is_invariant = xprof_tsc_is_invariant();
	tsc_agrees_across_cpus = XPROF_HAS_TSC && xprof_os_vouches_for_tsc();
	if (XPROF_SETTING(clock) == XPROF_CLOCK_TSC && !XPROF_HAS_TSC) {
		zend_error(E_CORE_WARNING, "xprof.clock must be auto or monotonic: this processor has no TSC");
	}
}

xprof_clock_choice xprof_clock_choose(void)
{
	xprof_clock_choice choice = {0};

	if (!XPROF_HAS_TSC) {
		choice.reason = "this processor has no TSC";
	} else if (XPROF_SETTING(clock) != XPROF_CLOCK_AUTO) {
		choice.use_tsc = XPROF_SETTING(clock) == XPROF_CLOCK_TSC;
		choice.reason = "xprof.clock asks for it";
	} else {
		choice.use_tsc = tsc_is_invariant;
		choice.reason = tsc_is_invariant ? "the TSC is invariant" : "the TSC is not invariant";
	}
	choice.name = choice.use_tsc ? "tsc" : "monotonic";
	choice.pin = XPROF_SETTING(pin_cpu) == XPROF_SWITCH_ON
		|| (XPROF_SETTING(pin_cpu) == XPROF_SWITCH_AUTO && choice.use_tsc && !tsc_agrees_across_cpus);
	return choice;
}
