#include "src/profile/holder_shares.h"

/* To be listed by itself, a path needs this part of all that the program holds. */
#define LEAST_PART 50

typedef struct {
	int64_t bytes; /* without the shares beneath */
	int64_t objects;
	uint32_t largest;  /* of the children that are no share; 0 for none */
	uint32_t elements; /* the child that is [*]; 0 for none */
	bool is_listed;
} remainder_of_holder;

static int64_t least_bytes(const xprof_holders *holders)
{
	int64_t bytes = 0;

	for (uint32_t i = 0; i < holders->count; i++) {
		const xprof_holder *holder = &holders->items[i];

		if (holder->parent == XPROF_NONE && holder->kind != XPROF_HOLDER_ENGINE
			&& holder->kind != XPROF_HOLDER_UNATTRIBUTED) {
			bytes += holder->bytes / LEAST_PART;
		}
	}
	return MAX(bytes, ZEND_MM_PAGE_SIZE);
}

/* Not garbage, which has one row, nor the only element of an array, which the array's row names already. */
static bool can_be_listed(const xprof_profile *profile, uint32_t index)
{
	const xprof_holder *items = profile->holders->items, *holder = &items[index];

	while (items[index].parent != XPROF_NONE) {
		index = items[index].parent;
	}
	return holder->values <= profile->meta.runs && holder->kind != XPROF_HOLDER_ELEMENTS
		&& items[index].kind != XPROF_HOLDER_CYCLES;
}

static void split(const xprof_profile *profile, remainder_of_holder *rests)
{
	const xprof_holders *holders = profile->holders;
	const int64_t least = least_bytes(holders);

	for (uint32_t i = holders->count; i-- > 0;) {
		const xprof_holder *holder = &holders->items[i];
		remainder_of_holder *rest = &rests[i];

		rest->bytes += holder->bytes;
		rest->objects += holder->objects;
		rest->is_listed = holder->parent == XPROF_NONE || (rest->bytes >= least && can_be_listed(profile, i));
		if (holder->parent == XPROF_NONE) {
			continue;
		}
		remainder_of_holder *above = &rests[holder->parent];

		above->bytes -= holder->bytes - (rest->is_listed ? 0 : rest->bytes);
		above->objects -= holder->objects - (rest->is_listed ? 0 : rest->objects);
		above->elements = holder->kind == XPROF_HOLDER_ELEMENTS ? i : above->elements;
		if (!rest->is_listed && (!above->largest || rest->bytes >= rests[above->largest].bytes)) {
			above->largest = i;
		}
	}
}

/*
 * Follows the child that has most of the bytes, to the holder that best describes them. It prefers objects to the
 * arrays and strings inside them. If those are of mixed types, it takes the holder with the fewest values on the way.
 */
static uint32_t most_telling(
	const xprof_holders *holders, const remainder_of_holder *rests, uint32_t holder, uint32_t end)
{
	uint32_t fewest = 0, last = end;

	for (uint32_t at = rests[holder].largest; at && rests[at].bytes > rests[holder].bytes / 2; at = rests[at].largest) {
		const uint32_t below = rests[at].largest;

		if (!rests[last].objects || rests[at].objects > (below ? rests[below].objects : 0)) {
			fewest = fewest && holders->items[at].values > holders->items[fewest].values ? fewest : at;
			last = at;
		}
	}
	return holders->items[last].type.length || !fewest ? last : fewest;
}

static xprof_holder_share share_of(const xprof_holders *holders, const remainder_of_holder *rests, uint32_t holder)
{
	const remainder_of_holder *rest = &rests[holder];
	const uint32_t end = rest->elements && rest->elements == rest->largest ? rest->elements : holder;

	return (xprof_holder_share){
		.holder = holder,
		.end = end,
		.mostly = most_telling(holders, rests, holder, end),
		.is_rest = rest->bytes != holders->items[holder].bytes,
		.bytes = rest->bytes,
		.objects = rest->objects,
	};
}

static int compare(const void *one, const void *other)
{
	const xprof_holder_share *a = one, *b = other;

	return a->bytes != b->bytes ? XPROF_COMPARE(b->bytes, a->bytes) : XPROF_COMPARE(a->holder, b->holder);
}

xprof_holder_share *xprof_holder_shares(const xprof_profile *profile, uint32_t *count, xprof_arena *arena)
{
	const uint32_t holder_count = xprof_holders_count(profile);
	remainder_of_holder *rests = XPROF_ARENA_ARRAY(arena, holder_count, remainder_of_holder);
	xprof_holder_share *shares = XPROF_ARENA_ARRAY(arena, holder_count, xprof_holder_share);

	*count = 0;
	if (shares && holder_count) {
		split(profile, rests);
		for (uint32_t i = 0; i < holder_count; i++) {
			if (rests[i].is_listed && rests[i].bytes) {
				shares[(*count)++] = share_of(profile->holders, rests, i);
			}
		}
		qsort(shares, *count, sizeof(xprof_holder_share), compare);
	}
	return shares;
}
