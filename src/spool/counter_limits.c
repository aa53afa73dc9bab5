#include "src/spool/counter_limits.h"

#define MAX_NAME_BYTES 500
#define MAX_RELEASES_OR_HOSTS 100
#define MAX_KEYS 20000

static const uint32_t max_routes[XPROF_ROUTE_ORIGIN_COUNT] = {2000, 1000, 100};
static const char *const placeholders[XPROF_COUNTER_NAME_COUNT] = {
	"{other routes}", "{other releases}", "{other hosts}"};

void xprof_counter_limit_names(xprof_counter *counter)
{
	for (size_t i = 0; i < XPROF_COUNTER_NAME_COUNT; i++) {
		if (counter->names[i].length > MAX_NAME_BYTES) {
			counter->names[i] = xprof_text_of(placeholders[i]);
		}
	}
}

static bool admit(xprof_counter_limits *limits, xprof_counter *counter, size_t which)
{
	const bool is_route = which == XPROF_COUNTER_ROUTE;
	const xprof_text placeholder = xprof_text_of(placeholders[which]);
	xprof_map *names = &limits->names[which];
	const xprof_entry *entry = xprof_map_find(names, counter->names[which]);
	const bool is_full = is_route ? limits->routes[counter->origin] == max_routes[counter->origin]
								  : names->count == MAX_RELEASES_OR_HOSTS;

	if (!entry && (is_full || xprof_text_equals(counter->names[which], placeholder))) {
		counter->names[which] = placeholder;
		return true;
	}
	if (!entry) {
		entry = xprof_map_entry(names, counter->names[which]);
		limits->routes[counter->origin] += is_route;
	}
	counter->names[which] = entry ? entry->key : placeholder;
	return entry != NULL;
}

static xprof_text key_of(xprof_counter_limits *limits, const xprof_counter *counter)
{
	limits->key.length = 0;
	xprof_counter_append_key(&limits->key, counter);
	return xprof_buffer_text(&limits->key);
}

bool xprof_counter_limits_apply(xprof_counter_limits *limits, xprof_counter *counter)
{
	xprof_counter_limit_names(counter);
	for (size_t i = 0; i < XPROF_COUNTER_NAME_COUNT; i++) {
		if (!admit(limits, counter, i)) {
			return false;
		}
	}
	if (limits->keys.count >= MAX_KEYS && !xprof_map_find(&limits->keys, key_of(limits, counter))) {
		counter->names[XPROF_COUNTER_ROUTE] = xprof_text_of(placeholders[XPROF_COUNTER_ROUTE]);
		counter->names[XPROF_COUNTER_HOST] = xprof_text_of(placeholders[XPROF_COUNTER_HOST]);
	}
	return xprof_map_entry(&limits->keys, key_of(limits, counter)) && !limits->key.failed;
}

void xprof_counter_limits_free(xprof_counter_limits *limits)
{
	for (size_t i = 0; i < XPROF_COUNTER_NAME_COUNT; i++) {
		xprof_map_free(&limits->names[i]);
	}
	xprof_map_free(&limits->keys);
	xprof_buffer_free(&limits->key);
	*limits = (xprof_counter_limits){0};
}
