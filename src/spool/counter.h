/* A counter is the sum of some requests that have one key. Its record is in docs/formats.md. */

#ifndef XPROF_SPOOL_COUNTER_H
#define XPROF_SPOOL_COUNTER_H

#include "src/base/map.h"
#include "src/profile/meta.h"

/* Where a route comes from. Each has a limit of its own, so that one kind cannot crowd out another. */
typedef enum {
	XPROF_ROUTE_NAMED,
	XPROF_ROUTE_PATH,
	XPROF_ROUTE_NOT_FOUND, /* the path of a request that was answered with 404 or another 4xx */
	XPROF_ROUTE_ORIGIN_COUNT
} xprof_route_origin;

enum {
	XPROF_COUNTER_ROUTE,
	XPROF_COUNTER_RELEASE,
	XPROF_COUNTER_HOST,
	XPROF_COUNTER_NAME_COUNT
};

/*
 * Figures that add up, in the record's order. `queries` and `query_time` are of the `recorded` requests. A job adds to
 * `grown` or to `shrunk`, by what it has done to its worker's heap.
 */
#define XPROF_COUNTER_SUMS(ROW) \
	ROW(total) ROW(cpu) ROW(peak) ROW(recorded) ROW(queries) ROW(query_time) ROW(grown) ROW(shrunk)

/* Times are in microseconds. It does not own its names. All zero is a sum of nothing. */
typedef struct {
	xprof_text names[XPROF_COUNTER_NAME_COUNT];
	xprof_request_type type;
	bool failed;
	xprof_route_origin origin; /* not part of the key */

	uint64_t first; /* these two are starts of requests, since the Unix epoch */
	uint64_t last;
	uint64_t max;
#define XPROF_DECLARE_SUM(name) uint64_t name;
	XPROF_COUNTER_SUMS(XPROF_DECLARE_SUM)

	uint64_t *buckets; /* the number of requests by duration, for `bucket_count` buckets from `first_bucket` on */
	uint32_t first_bucket;
	uint32_t bucket_count;
} xprof_counter;

/* A bucket holds the durations above the edge of the one before it, up to its own. It is at most 2.5% wide. */
uint32_t xprof_counter_bucket_of(uint64_t duration);
uint64_t xprof_counter_bucket_edge(uint32_t bucket);

/* Adds the figures to a sum, which owns its buckets. False if memory ran out. */
bool xprof_counter_add(xprof_counter *sum, const xprof_counter *counter);

/* Appends bytes that only counters with this key have. */
void xprof_counter_append_key(xprof_buffer *out, const xprof_counter *counter);

void xprof_counter_append_record(xprof_buffer *out, const xprof_counter *counter);

/* What a reader has had to pass over. */
typedef struct {
	uint64_t damaged_bytes;
	uint64_t newer_records; /* of a later version of the format */
} xprof_counter_losses;

/* It may change the counter's key, and returns whether to go on. */
typedef bool (*xprof_counter_visitor)(xprof_counter *counter, void *argument);

/* Visits each sound record. False if the visitor said so, or memory ran out. */
bool xprof_counter_read_records(
	xprof_text bytes, xprof_counter_visitor visit, void *argument, xprof_counter_losses *losses);

/* Sums by any key. All zero is empty. */
typedef struct {
	xprof_map keys; /* in the order of the sums */
	xprof_counter *sums;
} xprof_counter_table;

/* The sum for this key, which is valid until the next call; NULL if memory ran out. */
xprof_counter *xprof_counter_table_sum(xprof_counter_table *table, xprof_text key);
void xprof_counter_table_free(xprof_counter_table *table);

#endif
