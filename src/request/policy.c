#include "src/request/policy.h"

#include "src/base/settings.h"
#include "src/platform/random.h"

static bool draws_one_in(int64_t count)
{
	return count == 1 || (count > 0 && xprof_random() % (uint64_t) count == 0);
}

bool xprof_policy_records(void)
{
	return draws_one_in(XPROF_SETTING(request_rate));
}

int64_t xprof_policy_weigh(const xprof_request *request, xprof_choice choice)
{
	if (choice.is_asked_for) {
		return 1;
	}
	if (request->duration_ns / 1000000 >= XPROF_SETTING(min_duration_ms)
		|| (XPROF_SETTING(keep_failed) && request->failed)) {
		return choice.rate;
	}
	return draws_one_in(XPROF_SETTING(keep_rate)) ? choice.rate * XPROF_SETTING(keep_rate) : 0;
}

void xprof_policy_describe(xprof_choice choice, int64_t weight, xprof_meta *meta)
{
	meta->weight = weight;
	meta->min_duration_ms = choice.is_asked_for ? 0 : XPROF_SETTING(min_duration_ms);
	meta->keep_rate = meta->min_duration_ms ? XPROF_SETTING(keep_rate) : 0;
}
