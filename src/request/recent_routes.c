#include "src/request/recent_routes.h"

#include "src/base/table.h"
#include "src/platform/os.h"

#define PATH_SLOTS 256
#define NAMED_SLOTS 4096
#define PROBES 8

/* A slot that has not been used for so long is free. */
#define STALE_HOURS 3

#define US_PER_HOUR INT64_C(3600000000)

/* A path's group is the number of its slot, so that all paths together have a bounded share of the folder. */
#define OTHER_GROUP PATH_SLOTS

typedef struct {
	uint32_t key;
	uint32_t hour;
	uint64_t count;
	uint64_t total_ms;
} slot;

static struct {
	slot paths[PATH_SLOTS];
	slot named[NAMED_SLOTS];
	slot other;
	bool has_served;
} * table;

void xprof_recent_routes_startup(void)
{
	table = xprof_os_map_shared(sizeof(*table));
}

void xprof_recent_routes_shutdown(void)
{
	if (table) {
		xprof_os_unmap(table, sizeof(*table));
		table = NULL;
	}
}

/* The key's slot, or else a free one, or else `other`. */
static slot *find(slot *slots, uint32_t count, uint32_t key, uint32_t hour)
{
	slot *found = &table->other;

	for (uint32_t probe = PROBES; probe-- > 0;) {
		slot *each = &slots[(key + probe) % count];

		if (each->key == key) {
			return each;
		}
		found = hour - each->hour >= STALE_HOURS ? each : found;
	}
	return found;
}

xprof_recent_route xprof_recent_routes_add(const xprof_request *request, xprof_text found_route)
{
	const uint32_t hour = (uint32_t) (request->started_at_us / US_PER_HOUR);
	xprof_buffer route = {0};
	const xprof_route_origin origin = xprof_request_find_route(request, found_route, &route);
	const bool is_path = origin != XPROF_ROUTE_NAMED && request->type == XPROF_TYPE_WEB;
	const uint32_t key = (uint32_t) xprof_table_spread(xprof_table_mix(
		xprof_text_hash(xprof_buffer_text(&request->release)), xprof_text_hash(xprof_buffer_text(&route))));

	xprof_buffer_free(&route);
	if (!table) {
		return (xprof_recent_route){is_path ? OTHER_GROUP : key, UINT32_MAX};
	}
	slot *own = !is_path             ? find(table->named, NAMED_SLOTS, key, hour)
		: origin == XPROF_ROUTE_PATH ? find(table->paths, PATH_SLOTS, key, hour)
									 : &table->other;
	const bool is_known = own != &table->other && own->key == key, has_served = table->has_served;
	const uint64_t duration_ms = (uint64_t) MAX(request->duration_ns, 0) / 1000000 + 1;
	const slot before = own->hour == hour ? *own : (slot){0};
	const slot after = {key, hour, before.count + 1, before.total_ms + duration_ms};
	const uint32_t count = (uint32_t) MIN(MIN(after.count, after.total_ms / duration_ms), UINT32_MAX);

	*own = after;
	table->has_served = true;
	/* To a process that serves only one request, every route would seem quiet. */
	return (xprof_recent_route){!is_path ? key
			: is_known                   ? (uint32_t) (own - table->paths)
										 : OTHER_GROUP,
		has_served ? count : UINT32_MAX};
}
