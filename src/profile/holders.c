#include "src/profile/holders.h"

#include "src/profile/check.h"

/* Past this many, a merge adds only holders without a parent. The others count in their ancestors. */
#define MAX_MERGED 100000

const char *const xprof_holder_kind_names[XPROF_HOLDER_KIND_COUNT] = {
	"variable", "elements", "shared", "unseen", "cycles", "engine", "others", "unattributed"};

static uint64_t key_of(const xprof_holder *holder)
{
	return xprof_table_mix(
		xprof_table_mix(xprof_text_hash(holder->step), xprof_text_hash(holder->owner)), holder->parent);
}

static uint32_t find(const xprof_holders *holders, const xprof_holder *wanted)
{
	XPROF_TABLE_FOREACH(&holders->index, key_of(wanted), slot) {
		const xprof_holder *holder = &holders->items[slot->value - 1];

		if (holder->parent == wanted->parent && holder->kind == wanted->kind
			&& xprof_text_equals(holder->step, wanted->step) && xprof_text_equals(holder->owner, wanted->owner)) {
			return (uint32_t) slot->value - 1;
		}
	}
	return XPROF_NONE;
}

static uint32_t append(xprof_holders *holders, const xprof_holder *holder)
{
	if (!XPROF_ARRAY_GROW(holders->items, holders->count)) {
		return XPROF_NONE;
	}

	xprof_holder *added = &holders->items[holders->count++];
	*added = (xprof_holder){.parent = holder->parent, .kind = holder->kind, .allocator = XPROF_NONE};
	return xprof_text_set(&added->step, holder->step) && xprof_text_set(&added->owner, holder->owner)
			&& xprof_table_add(&holders->index, key_of(holder), holders->count)
		? holders->count - 1
		: XPROF_NONE;
}

static void add_figure(int64_t *sum, int64_t figure)
{
	*sum += MIN(figure, XPROF_MAX_TALLY - *sum);
}

uint32_t xprof_holders_add(xprof_holders **holders, const xprof_holder *holder)
{
	*holders = *holders ? *holders : calloc(1, sizeof(xprof_holders));

	uint32_t index = *holders ? find(*holders, holder) : XPROF_NONE;
	if (index == XPROF_NONE && (!*holders || (index = append(*holders, holder)) == XPROF_NONE)) {
		return XPROF_NONE;
	}
	xprof_holder *sum = &(*holders)->items[index];

	/* The descriptions are those of the part that outweighs the ones before it. */
	if (holder->bytes > sum->bytes) {
		sum->allocator = holder->allocator;
		if (!xprof_text_set(&sum->type, holder->type) || !xprof_text_set(&sum->also, holder->also)) {
			return XPROF_NONE;
		}
	}
	add_figure(&sum->bytes, holder->bytes);
	add_figure(&sum->objects, holder->objects);
	add_figure(&sum->values, holder->values);
	return index;
}

bool xprof_holders_merge(xprof_holders **sum, const xprof_holders *holders, const uint32_t *nodes, int64_t factor)
{
	uint32_t *places = holders ? malloc(holders->count * sizeof(uint32_t)) : NULL;
	bool done = places || !holders;

	for (uint32_t i = 0; places && done && i < holders->count; i++) {
		xprof_holder holder = holders->items[i];
		const bool is_top = holder.parent == XPROF_NONE;

		holder.parent = is_top ? XPROF_NONE : places[holder.parent];
		holder.allocator = nodes && holder.allocator != XPROF_NONE ? nodes[holder.allocator] : XPROF_NONE;
		holder.bytes = xprof_tally_times(holder.bytes, factor);
		holder.objects = xprof_tally_times(holder.objects, factor);
		holder.values = xprof_tally_times(holder.values, factor);
		places[i] = XPROF_NONE;
		if (is_top
			|| (holder.parent != XPROF_NONE && ((*sum)->count < MAX_MERGED || find(*sum, &holder) != XPROF_NONE))) {
			places[i] = xprof_holders_add(sum, &holder);
			done = places[i] != XPROF_NONE;
		}
	}
	free(places);
	return done;
}

void xprof_holders_free(xprof_holders *holders)
{
	if (!holders) {
		return;
	}
	for (uint32_t i = 0; i < holders->count; i++) {
		xprof_text_free(&holders->items[i].step);
		xprof_text_free(&holders->items[i].owner);
		xprof_text_free(&holders->items[i].type);
		xprof_text_free(&holders->items[i].also);
	}
	free(holders->items);
	xprof_table_free(&holders->index);
	free(holders);
}

bool xprof_holders_is_shared(const xprof_holders *holders, uint32_t holder)
{
	while (holders->items[holder].kind == XPROF_HOLDER_ELEMENTS && holders->items[holder].parent != XPROF_NONE) {
		holder = holders->items[holder].parent;
	}
	return holders->items[holder].kind == XPROF_HOLDER_SHARED;
}
