#include "src/request/policy.h"

#include "src/base/settings.h"
#include "src/platform/random.h"
#include "src/request/recent_routes.h"

/* A route's Nth request of an hour is kept one time in N over this, until that is as rare as xprof.keep_rate. */
#define QUIET_FACTOR 2

static bool draws_one_in(int64_t count)
{
	return count == 1 || (count > 0 && xprof_random() % (uint64_t) count == 0);
}

bool xprof_policy_records(void)
{
	return draws_one_in(XPROF_SETTING(request_rate));
}

/* 0 for never. */
static int64_t keeps_one_in(const xprof_request *request, uint32_t count)
{
	if (request->duration_ns / 1000000 >= XPROF_SETTING(min_duration_ms)
		|| (XPROF_SETTING(keep_failed) && request->failed)) {
		return 1;
	}
	return MIN(XPROF_SETTING(keep_rate), ((int64_t) count + QUIET_FACTOR - 1) / QUIET_FACTOR);
}

static xprof_worth_kind kind_of(const xprof_request *request)
{
	/* Only the counters can put sums right again after pruning by worth. */
	if (!XPROF_SETTING(counters_days)) {
		return XPROF_WORTH_UNKNOWN;
	}
	return request->failed ? XPROF_WORTH_FAILED : request->is_cold ? XPROF_WORTH_COLD : XPROF_WORTH_USUAL;
}

xprof_verdict xprof_policy_judge(const xprof_request *request, xprof_text found_route, xprof_choice choice)
{
	if (choice.is_asked_for) {
		return (xprof_verdict){1, {.kind = XPROF_WORTH_ASKED_FOR}};
	}
	const xprof_recent_route route = xprof_recent_routes_add(request, found_route);
	const int64_t one_in = keeps_one_in(request, route.count);

	if (!draws_one_in(one_in)) {
		return (xprof_verdict){0};
	}
	const xprof_worth worth = {
		.kind = kind_of(request),
		.group = route.group,
		.magnitude = xprof_magnitude((uint64_t) MAX(request->duration_ns, 0) / 1000),
		.luck = xprof_magnitude(((uint64_t) MIN(one_in, UINT32_MAX) << 32) / ((xprof_random() >> 32) + 1)),
	};

	return (xprof_verdict){choice.rate * one_in, worth};
}

void xprof_policy_describe(xprof_choice choice, int64_t weight, xprof_meta *meta)
{
	meta->weight = weight;
	meta->min_duration_ms = choice.is_asked_for ? 0 : XPROF_SETTING(min_duration_ms);
	meta->keep_rate = meta->min_duration_ms ? XPROF_SETTING(keep_rate) : 0;
}
