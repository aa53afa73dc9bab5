/* Finds the symbol for a name and the node for a call, and makes them on first sight. */

#include "src/record/recorder.h"

/* The cache of recent nodes is made anew, larger, each time that the number of nodes has grown by this factor. */
#define RECENT_GROWTH 4
#define RECENT_FIRST_SLOTS 256
#define RECENT_MAX_SLOTS 16384

/* Most stacks have no more callees than this, so the table of a large tree stays small enough for the CPU's cache. */
#define LISTED_CHILDREN 4

/* PHP's own names ignore case, so these do too. */
static bool matches(xprof_text pattern, xprof_text name)
{
	if (xprof_text_ends_with(pattern, XPROF_TEXT("*"))) {
		pattern.length--;
		name.length = MIN(name.length, pattern.length);
	}
	return zend_binary_strcasecmp(pattern.bytes, pattern.length, name.bytes, name.length) == 0;
}

static bool is_ignored(xprof_text name)
{
	const xprof_map *patterns = xprof_rec.config.ignored;

	for (uint32_t i = 0; i < patterns->count; i++) {
		if (matches(patterns->entries[i].key, name)) {
			return true;
		}
	}
	return false;
}

xprof_symbol *xprof_recorder_symbol(const xprof_function *function)
{
	xprof_store *store = &xprof_rec.store;
	uint64_t hash = xprof_text_hash(function->name);

	XPROF_TABLE_FOREACH(&xprof_rec.symbols, hash, slot) {
		xprof_symbol *symbol = xprof_slot_pointer(slot);

		if (xprof_text_equals(symbol->function.name, function->name)) {
			return symbol;
		}
	}

	xprof_symbol *symbol = xprof_store_alloc(store, sizeof(xprof_symbol));
	if (!symbol || !xprof_store_copy(store, &symbol->function.name, function->name)
		|| !xprof_store_copy(store, &symbol->function.file, function->file)
		|| !xprof_store_add(store, &xprof_rec.symbols, hash, symbol)) {
		xprof_recorder_halt();
		return NULL;
	}
	symbol->id = (uint32_t) xprof_rec.symbols.count - 1;
	symbol->ignored = is_ignored(function->name);
	symbol->function.line = function->line;
	symbol->function.kind = function->kind;
	return symbol;
}

/* The lowest bit tells the two kinds of context apart. */

static uint64_t tree_context(const xprof_node *parent)
{
	return (uint64_t) parent->index << 1;
}

static uint64_t edge_context(const xprof_node *parent)
{
	return (uint64_t) parent->symbol->id << 32 | parent->recursion << 1 | 1;
}

static zend_always_inline uint64_t node_hash(uint64_t context, const xprof_symbol *symbol)
{
	return xprof_table_mix(context, (uint64_t) symbol->open_frames << 32 | symbol->id);
}

static zend_always_inline xprof_node *find(uint64_t context, const xprof_symbol *symbol)
{
	XPROF_TABLE_FOREACH(&xprof_rec.nodes, node_hash(context, symbol), slot) {
		xprof_node *node = xprof_slot_pointer(slot);

		if (EXPECTED(node->symbol == symbol && node->context == context && node->recursion == symbol->open_frames)) {
			return node;
		}
	}
	return NULL;
}

static void grow_recent(void)
{
	size_t slots = MAX(RECENT_FIRST_SLOTS, (xprof_rec.recent_mask + 1) * RECENT_GROWTH);

	if (slots > RECENT_MAX_SLOTS || xprof_rec.node_count != slots / RECENT_GROWTH / RECENT_GROWTH) {
		return;
	}
	xprof_node **recent = xprof_store_alloc(&xprof_rec.store, slots * sizeof(xprof_node *));
	if (recent) {
		for (size_t i = 0; i < slots; i++) {
			recent[i] = &xprof_no_node;
		}
		xprof_rec.recent = recent;
		xprof_rec.recent_mask = slots - 1;
	}
}

/* Makes a node, and puts it at this place in a list, or without one in the table. */
static zend_never_inline xprof_node *make(
	xprof_node *parent, xprof_symbol *symbol, uint64_t context, bool in_tree, xprof_node **place)
{
	xprof_node *node = xprof_store_alloc(&xprof_rec.store, sizeof(xprof_node));

	if (!node || (!place && !xprof_store_add(&xprof_rec.store, &xprof_rec.nodes, node_hash(context, symbol), node))) {
		xprof_recorder_halt();
		return NULL;
	}
	if (place) {
		*place = node;
	}
	node->symbol = symbol;
	node->recursion = symbol->open_frames;
	node->index = xprof_rec.node_count++;
	node->first_callee = node->next_callee = &xprof_no_node;
	node->context = context;
	node->parent = parent;
	node->callee_context = in_tree ? tree_context(node) : edge_context(node);
	node->in_tree = in_tree;
	xprof_rec.tree_node_count += in_tree;
	if (parent) {
		xprof_rec.newest->newer = node;
	}
	xprof_rec.newest = node;
	grow_recent();
	return node;
}

/* The link that leads to this child, or the empty one that ends the list; NULL if the list is full without it. */
static zend_always_inline xprof_node **place_in_list(xprof_node *parent, const xprof_symbol *symbol)
{
	xprof_node **place = &parent->eldest_child;

	for (int i = 0; i < LISTED_CHILDREN; i++, place = &(*place)->younger_sibling) {
		if (!*place || (*place)->symbol == symbol) {
			return place;
		}
	}
	return NULL;
}

xprof_node *xprof_recorder_find_node(xprof_node *parent, xprof_symbol *symbol)
{
	if (UNEXPECTED(!parent)) {
		return make(NULL, symbol, 0, (xprof_rec.config.flags & XPROF_FLAG_STACKS) != 0, &xprof_rec.root);
	}
	parent->has_callees = true;

	xprof_node *node;
	if (parent->in_tree) {
		xprof_node **place = place_in_list(parent, symbol);

		node = place ? *place : find(tree_context(parent), symbol);
		if (EXPECTED(node)) {
			return node;
		}
		if (xprof_rec.tree_node_count < xprof_rec.config.max_nodes) {
			return make(parent, symbol, tree_context(parent), true, place);
		}
	}
	node = find(edge_context(parent), symbol);
	return EXPECTED(node) ? node : make(parent, symbol, edge_context(parent), false, NULL);
}
