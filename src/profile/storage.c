/* Making a profile, adding to its tables, and freeing it. Every saved request pays for this. */

#include "src/profile/profile.h"

#include "src/base/spare.h"
#include "src/platform/os.h"
#include "src/profile/holders.h"
#include "src/profile/lines.h"

#define FIRST_CAPACITY 16
#define MAX_CAPACITY (XPROF_NONE - 1)

/* Blocks of text double in size between these. */
#define FIRST_BLOCK_BYTES ((size_t) 1 << 10)
#define LARGEST_BLOCK_BYTES ((size_t) 64 << 10)

struct xprof_text_block {
	xprof_text_block *older;
	size_t capacity;
	size_t length;
	char bytes[];
};

/* Threads keep nothing, as nothing would free it when one ends. */
#ifdef ZTS
#define KEEPS_SPARE false
#else
#define KEEPS_SPARE true
#endif

#define NODES_IN_LARGE_BLOCK (XPROF_LARGE_BLOCK_BYTES / sizeof(xprof_tree_node))

/* The edges of the last reusable profile. */
static struct {
	xprof_edge *edges;
	uint32_t capacity;
	uint32_t most_used;
} spare;

/* To one profile at a time, as a program may keep many. */
ZEND_TLS bool large_block_is_lent;

void xprof_profile_shutdown(void)
{
	free(spare.edges);
	spare.edges = NULL;
}

/* False if they are too large. Only the part of an array that was ever used takes memory. */
static bool keep_edges(xprof_profile *profile)
{
	const uint32_t most_used = MAX(profile->storage.most_edges_used, profile->edge_count);

	if (most_used > XPROF_MAX_SPARE_BYTES / sizeof(xprof_edge)) {
		return false;
	}
	if (KEEPS_SPARE) {
		free(spare.edges);
		spare.edges = profile->edges;
		spare.capacity = profile->storage.edge_capacity;
		spare.most_used = most_used;
		profile->edges = NULL;
	}
	return true;
}

/* The profile must have only the edge of main(). */
static void take_edges(xprof_profile *profile)
{
	spare.edges[XPROF_MAIN] = profile->edges[XPROF_MAIN];
	free(profile->edges);
	profile->edges = spare.edges;
	profile->storage.edge_capacity = spare.capacity;
	profile->storage.most_edges_used = spare.most_used;
	spare.edges = NULL;
}

/* The profile must have no nodes. */
static void borrow_large_block(xprof_profile *profile)
{
	profile->nodes = xprof_large_block_take();
	profile->storage.node_capacity = profile->nodes ? NODES_IN_LARGE_BLOCK : 0;
	profile->storage.has_large_block = large_block_is_lent = profile->nodes != NULL;
}

static void free_nodes(xprof_profile *profile)
{
	xprof_profile_storage *storage = &profile->storage;

	if (storage->has_large_block && storage->node_capacity == NODES_IN_LARGE_BLOCK) {
		xprof_large_block_give(profile->nodes);
	} else {
		free(profile->nodes);
	}
	large_block_is_lent &= !storage->has_large_block;
	storage->has_large_block = false;
	profile->nodes = NULL;
	profile->node_count = storage->node_capacity = 0;
}

void xprof_profile_free(xprof_profile *profile)
{
	if (!profile) {
		return;
	}
	const bool is_too_large =
		profile->storage.is_reusable && (!keep_edges(profile) || profile->node_count > NODES_IN_LARGE_BLOCK);

	for (xprof_text_block *block = profile->storage.texts, *older; block; block = older) {
		older = block->older;
		free(block);
	}
	free(profile->functions);
	free(profile->edges);
	free_nodes(profile);
	free(profile->samples);
	xprof_lines_free(profile->lines);
	free(profile->timeline.spans);
	free(profile->timeline.memory);
	xprof_holders_free(profile->holders);
	xprof_backtraces_free(&profile->backtraces);
	xprof_table_free(&profile->storage.function_index);
	free(profile->storage.edge_index);
	xprof_meta_free(&profile->meta);
	free(profile);
	if (is_too_large) {
		xprof_os_return_free_memory();
	}
}

/* The array, with room for `wanted` items unless the profile has failed. */
static void *reserve(xprof_profile *profile, void *items, uint32_t *capacity, size_t wanted, size_t item_bytes)
{
	if (profile->failed || wanted <= *capacity) {
		return items;
	}
	profile->failed = wanted > MAX_CAPACITY || !xprof_array_resize((void *) &items, wanted, item_bytes);
	*capacity = profile->failed ? *capacity : (uint32_t) wanted;
	return items;
}

/* Likewise, for one more than `count`. */
static zend_always_inline void *grow(
	xprof_profile *profile, void *items, uint32_t *capacity, uint32_t count, size_t item_bytes)
{
	return EXPECTED(count < *capacity)
		? items
		: reserve(profile, items, capacity, MAX(FIRST_CAPACITY, (size_t) count * 2), item_bytes);
}

void xprof_profile_reserve(xprof_profile *profile, uint32_t functions, uint32_t edges, uint32_t nodes)
{
	xprof_profile_storage *storage = &profile->storage;

	storage->is_reusable = true;
	if (spare.edges && profile->edge_count == 1) {
		take_edges(profile);
	}
	if (nodes && nodes <= NODES_IN_LARGE_BLOCK && !profile->nodes && !large_block_is_lent) {
		borrow_large_block(profile);
	}
	profile->functions =
		reserve(profile, profile->functions, &storage->function_capacity, functions, sizeof(xprof_function));
	profile->edges = reserve(profile, profile->edges, &storage->edge_capacity, edges, sizeof(xprof_edge));
	profile->nodes = reserve(profile, profile->nodes, &storage->node_capacity, nodes, sizeof(xprof_tree_node));
}

/* A copy with a NUL after it, which lasts as long as the profile. */
static xprof_text keep_text(xprof_profile *profile, xprof_text text)
{
	xprof_text_block *block = profile->storage.texts;

	if (!text.length) {
		return (xprof_text){0};
	}
	if (!block || block->capacity - block->length <= text.length) {
		size_t capacity =
			MAX(block ? MIN(block->capacity * 2, LARGEST_BLOCK_BYTES) : FIRST_BLOCK_BYTES, text.length + 1);

		block = malloc(sizeof(xprof_text_block) + capacity);
		if (!block) {
			profile->failed = true;
			return (xprof_text){0};
		}
		*block = (xprof_text_block){.older = profile->storage.texts, .capacity = capacity};
		profile->storage.texts = block;
	}
	char *copy = memcpy(block->bytes + block->length, text.bytes, text.length);
	copy[text.length] = '\0';
	block->length += text.length + 1;
	return (xprof_text){copy, text.length};
}

/* The methods of a class tend to come together, and then share one copy of their file. */
static void set_place(xprof_profile *profile, uint32_t index, const xprof_function *function)
{
	xprof_function *kept = &profile->functions[index];

	kept->file =
		index && xprof_text_equals(kept[-1].file, function->file) ? kept[-1].file : keep_text(profile, function->file);
	kept->line = function->file.length ? function->line : 0;
}

uint32_t xprof_profile_append_function(xprof_profile *profile, const xprof_function *function)
{
	uint32_t index = profile->function_count;

	profile->functions =
		grow(profile, profile->functions, &profile->storage.function_capacity, index, sizeof(xprof_function));
	if (profile->failed) {
		return XPROF_NONE;
	}
	profile->functions[index] = (xprof_function){.name = keep_text(profile, function->name), .kind = function->kind};
	set_place(profile, index, function);
	return profile->function_count++;
}

static uint32_t find_indexed_function(const xprof_profile *profile, xprof_text name, uint64_t hash)
{
	XPROF_TABLE_FOREACH(&profile->storage.function_index, hash, slot) {
		if (xprof_text_equals(profile->functions[slot->value - 1].name, name)) {
			return (uint32_t) slot->value - 1;
		}
	}
	return XPROF_NONE;
}

uint32_t xprof_profile_find_function(const xprof_profile *profile, xprof_text name)
{
	for (size_t i = profile->storage.function_index.count; i < profile->function_count; i++) {
		if (xprof_text_equals(profile->functions[i].name, name)) {
			return (uint32_t) i;
		}
	}
	return find_indexed_function(profile, name, xprof_text_hash(name));
}

uint32_t xprof_profile_function(xprof_profile *profile, const xprof_function *function)
{
	xprof_table *table = &profile->storage.function_index;
	uint64_t hash = xprof_text_hash(function->name);

	while (table->count < profile->function_count && !profile->failed) {
		profile->failed =
			!xprof_table_add(table, xprof_text_hash(profile->functions[table->count].name), table->count + 1);
	}
	uint32_t index = find_indexed_function(profile, function->name, hash);
	if (index == XPROF_NONE) {
		index = xprof_profile_append_function(profile, function);
		profile->failed = profile->failed || !xprof_table_add(table, hash, index + 1);
	} else if (!profile->functions[index].file.length) {
		set_place(profile, index, function);
	}
	return index;
}

static uint32_t append_edge(xprof_profile *profile, xprof_end caller, xprof_end callee, const xprof_costs *costs)
{
	profile->edges =
		grow(profile, profile->edges, &profile->storage.edge_capacity, profile->edge_count, sizeof(xprof_edge));
	if (profile->failed) {
		return XPROF_NONE;
	}
	XPROF_PREFETCH(&profile->edges[profile->edge_count], XPROF_BYTES_AHEAD);
	profile->edges[profile->edge_count] = (xprof_edge){caller, callee, *costs};
	return profile->edge_count++;
}

xprof_profile *xprof_profile_new(uint32_t metrics)
{
	xprof_profile *profile = calloc(1, sizeof(xprof_profile));

	if (!profile) {
		return NULL;
	}
	profile->metrics = metrics;
	profile->meta.runs = 1;
	profile->meta.weight = 1;
	xprof_profile_append_function(
		profile, &(xprof_function){.name = XPROF_TEXT(XPROF_MAIN_NAME), .kind = XPROF_KIND_MAIN});
	append_edge(profile, (xprof_end){XPROF_NONE, 0}, (xprof_end){XPROF_MAIN, 0}, &(xprof_costs){0});
	if (profile->failed) {
		xprof_profile_free(profile);
		return NULL;
	}
	return profile;
}

/* The slot that has the edge between these ends, or else the free one where it belongs. */
static zend_always_inline uint32_t *edge_slot(const xprof_profile *profile, xprof_end caller, xprof_end callee)
{
	const xprof_profile_storage *storage = &profile->storage;
	const uint64_t hash = xprof_table_mix(xprof_end_key(caller), xprof_end_key(callee));

	for (size_t position = xprof_table_spread(hash);; position++) {
		uint32_t *slot = &storage->edge_index[position & (storage->edge_slot_count - 1)];

		if (!*slot
			|| (xprof_end_key(profile->edges[*slot - 1].callee) == xprof_end_key(callee)
				&& xprof_end_key(profile->edges[*slot - 1].caller) == xprof_end_key(caller))) {
			return slot;
		}
	}
}

/* Leaves at most half of the slots used, even when all the room for edges is. */
static zend_never_inline bool update_edge_index(xprof_profile *profile)
{
	xprof_profile_storage *storage = &profile->storage;

	if (storage->edge_slot_count / 2 < storage->edge_capacity) {
		size_t slot_count = FIRST_CAPACITY;

		while (slot_count / 2 < storage->edge_capacity) {
			slot_count *= 2;
		}
		free(storage->edge_index);
		storage->edge_index = calloc(slot_count, sizeof(uint32_t));
		storage->edge_slot_count = storage->edge_index ? slot_count : 0;
		storage->indexed_edge_count = 0;
	}
	while (storage->edge_index && storage->indexed_edge_count < profile->edge_count) {
		const xprof_edge *edge = &profile->edges[storage->indexed_edge_count];

		*edge_slot(profile, edge->caller, edge->callee) = ++storage->indexed_edge_count;
	}
	profile->failed |= !storage->edge_index;
	return storage->edge_index != NULL;
}

uint32_t xprof_profile_add_edge(xprof_profile *profile, xprof_end caller, xprof_end callee, const xprof_costs *costs)
{
	xprof_profile_storage *storage = &profile->storage;
	bool is_current =
		storage->indexed_edge_count == profile->edge_count && storage->edge_slot_count / 2 >= storage->edge_capacity;

	if (UNEXPECTED(!is_current) && !update_edge_index(profile)) {
		return XPROF_NONE;
	}
	uint32_t *slot = edge_slot(profile, caller, callee);
	if (*slot) {
		xprof_costs_add(&profile->edges[*slot - 1].costs, costs);
		return *slot - 1;
	}
	uint32_t index = append_edge(profile, caller, callee, costs);
	if (index != XPROF_NONE) {
		*slot = storage->indexed_edge_count = index + 1;
	}
	return index;
}

bool xprof_profile_grow_nodes(xprof_profile *profile)
{
	profile->nodes =
		grow(profile, profile->nodes, &profile->storage.node_capacity, profile->node_count, sizeof(xprof_tree_node));
	return !profile->failed;
}

uint32_t xprof_profile_find_child(const xprof_table *children, uint32_t parent, uint32_t function)
{
	const xprof_slot *slot = xprof_table_find(children, (uint64_t) parent << 32 | function);

	return slot ? (uint32_t) slot->value - 1 : XPROF_NONE;
}

uint32_t xprof_profile_add_child(
	xprof_profile *profile, xprof_table *children, uint32_t parent, uint32_t function, const xprof_costs *costs)
{
	uint32_t index = xprof_profile_find_child(children, parent, function);

	if (index == XPROF_NONE) {
		index = xprof_profile_append_node(profile, parent, function, costs);
		profile->failed = profile->failed || !xprof_table_add(children, (uint64_t) parent << 32 | function, index + 1);
	} else {
		xprof_costs_add(&profile->nodes[index].costs, costs);
	}
	return index;
}

void xprof_profile_drop_tree(xprof_profile *profile)
{
	free_nodes(profile);
	profile->shortened = false;
}

void xprof_profile_append_sample(xprof_profile *profile, xprof_sample sample)
{
	profile->samples =
		grow(profile, profile->samples, &profile->storage.sample_capacity, profile->sample_count, sizeof(xprof_sample));
	if (!profile->failed) {
		profile->samples[profile->sample_count++] = sample;
	}
}
