#include "src/record/state.h"

#define FIRST_CAPACITY 192

/* The most of xprof.max_memory that temporary nodes take, unless the open stacks need more. */
#define BUDGET_SHARE 8

/* Most stacks have no more callees than this, so the table of a large tree stays small enough for the CPU's cache. */
#define LISTED_CHILDREN 4

/* A move is remembered at every so many levels. */
#define MOVE_STRIDE 16

static uint32_t halt(void)
{
	xprof_recorder_halt();
	return XPROF_NO_NODE;
}

static uint64_t child_key(uint32_t parent, xprof_symbol symbol)
{
	return (uint64_t) parent << 32 | symbol;
}

/* The link that leads to this child, or else the empty one that ends the list, or else that of the last one listed. */
static zend_always_inline uint32_t *place_in_list(
	xprof_node *nodes, uint32_t parent, xprof_symbol symbol, bool *is_full)
{
	uint32_t *place = &nodes[parent].first_child;

	*is_full = false;
	for (int i = 0; i < LISTED_CHILDREN; i++, place = &nodes[*place].next_sibling) {
		if (!*place || nodes[*place].symbol == symbol) {
			return place;
		}
	}
	*is_full = true;
	return place;
}

static zend_always_inline bool link_child(uint32_t index, uint32_t *place, bool is_full)
{
	xprof_node *node = &xprof_rec.tree.nodes.at[index];

	if (is_full
		&& !xprof_store_add_word(
			&xprof_rec.store, &xprof_rec.tree.by_parent, child_key(node->parent, node->symbol), index)) {
		return false;
	}
	node->next_sibling = *place;
	*place = index;
	return true;
}

uint32_t xprof_tree_child(uint32_t parent, xprof_symbol symbol)
{
	xprof_tree *tree = &xprof_rec.tree;
	bool is_full;

	if (UNEXPECTED(tree->count == tree->nodes.capacity) && !xprof_nodes_grow(&tree->nodes, &xprof_rec.store, 0)) {
		return halt();
	}
	uint32_t *place = place_in_list(tree->nodes.at, parent, symbol, &is_full);

	if (!is_full && *place) {
		return *place;
	}
	const xprof_slot *slot = is_full ? xprof_table_find(&tree->by_parent, child_key(parent, symbol)) : NULL;
	if (slot) {
		return (uint32_t) slot->value;
	}
	const uint32_t index = tree->count;
	xprof_node *node = &tree->nodes.at[index];

	*node = (xprof_node){
		.parent = parent,
		.depth = tree->nodes.at[parent].depth + 1U,
		.next_callee = index,
		.symbol = symbol,
		.shown_in = index < tree->max_permanent ? index : tree->nodes.at[parent].shown_in,
	};
	XPROF_PREFETCH(node, XPROF_BYTES_AHEAD);
	if (!link_child(index, place, is_full)) {
		return halt();
	}
	tree->count++;
	return index;
}

static uint32_t remembered_move(uint32_t node, uint32_t levels, uint32_t new_base)
{
	XPROF_TABLE_FOREACH(&xprof_rec.tree.moves, child_key(node, new_base), slot) {
		if (slot->value >> 32 == levels) {
			return (uint32_t) slot->value;
		}
	}
	return XPROF_NO_NODE;
}

/*
 * A fiber that several callers resume in turn moves back and forth. Each time it has to go up only as far as a level
 * that has been moved to this base before.
 */
uint32_t xprof_tree_move(uint32_t node, uint32_t base, uint32_t new_base)
{
	xprof_tree *tree = &xprof_rec.tree;
	uint32_t levels = tree->nodes.at[node].depth - tree->nodes.at[base].depth;
	uint32_t moved = XPROF_NO_NODE, count = 0;

	if (base == new_base) {
		return node;
	}
	if (tree->moves.count > tree->count) {
		xprof_store_free_table(&xprof_rec.store, &tree->moves);
	}
	for (; levels > 0; levels--, node = tree->nodes.at[node].parent) {
		moved = levels % MOVE_STRIDE ? XPROF_NO_NODE : remembered_move(node, levels, new_base);
		if (moved) {
			break;
		}
		if (count == tree->path_capacity
			&& !XPROF_STORE_GROW(&xprof_rec.store, tree->path, tree->path_capacity, MOVE_STRIDE)) {
			return halt();
		}
		tree->path[count++] = node;
	}
	for (moved = moved ? moved : new_base; moved && count > 0;) {
		node = tree->path[--count];
		moved = xprof_tree_child(moved, tree->nodes.at[node].symbol);
		/* Without the memory for it, the move is only worked out again. */
		if (moved && ++levels % MOVE_STRIDE == 0) {
			xprof_store_add_word(&xprof_rec.store, &tree->moves, child_key(node, new_base), child_key(levels, moved));
		}
	}
	return moved;
}

static zend_always_inline void add_to_parent(const xprof_nodes *nodes, uint32_t index, int sign, bool is_sampled)
{
	const xprof_node *node = &nodes->at[index];
	xprof_node *parent = &nodes->at[node->parent];

	parent->wall_ticks += node->wall_ticks * (uint64_t) sign;
	parent->memory_bytes += node->memory_bytes * (uint64_t) sign;
	parent->calls += is_sampled ? node->calls * (uint64_t) sign : 0;
	parent->was_reopened |= xprof_node_is_used(node);
	if (node->has_rare) {
		xprof_rare_totals_add(xprof_node_rare(nodes, parent), &nodes->rare[index], sign);
	}
}

/* As xprof_tree_sum_up(), but only the nodes from `first` on are added to their parents. */
static uint32_t *sum_up_from(uint32_t first)
{
	const xprof_nodes nodes = xprof_rec.tree.nodes;
	const bool is_sampled = xprof_recorder_has(XPROF_FLAG_SAMPLE);
	uint32_t *recursions = malloc(xprof_rec.tree.count * sizeof(uint32_t));
	uint32_t *open_frames = calloc(xprof_rec.symbols.count, sizeof(uint32_t));

	if (!recursions || !open_frames) {
		free(recursions);
		free(open_frames);
		return NULL;
	}
	recursions[XPROF_NO_NODE] = 0;
	for (uint32_t index = XPROF_ROOT_NODE; index;) {
		XPROF_PREFETCH(&nodes.at[index], XPROF_BYTES_AHEAD);
		recursions[index] = open_frames[nodes.at[index].symbol]++;

		uint32_t next = nodes.at[index].first_child;
		for (; !next && index; index = nodes.at[index].parent) {
			open_frames[nodes.at[index].symbol]--;
			next = nodes.at[index].next_sibling;
			if (index >= first) {
				add_to_parent(&nodes, index, 1, is_sampled);
			}
		}
		index = next;
	}
	free(open_frames);
	return recursions;
}

static void undo_sum_from(uint32_t first)
{
	const bool is_sampled = xprof_recorder_has(XPROF_FLAG_SAMPLE);

	for (uint32_t i = first; i < xprof_rec.tree.count; i++) {
		add_to_parent(&xprof_rec.tree.nodes, i, -1, is_sampled);
	}
}

uint32_t *xprof_tree_sum_up(void)
{
	uint32_t *recursions = sum_up_from(XPROF_ROOT_NODE + 1);

	xprof_rec.tree.is_summed = recursions != NULL;
	return recursions;
}

void xprof_tree_undo_sum(void)
{
	if (xprof_rec.tree.is_summed) {
		undo_sum_from(XPROF_ROOT_NODE + 1);
		xprof_rec.tree.is_summed = false;
	}
}

static uint32_t affordable_nodes(uint32_t wanted)
{
	return (uint32_t) MIN(wanted, xprof_rec.config.max_bytes / BUDGET_SHARE / XPROF_NODE_BYTES);
}

static void plan_flush(void)
{
	xprof_tree *tree = &xprof_rec.tree;
	const uint32_t kept = MAX(tree->count, tree->max_permanent);

	/* A flush visits every node, so the room grows with what stays. */
	tree->flush_at = MAX(kept + kept / 2, affordable_nodes(XPROF_USUAL_NODES) - 1);
}

/* While the tree is compacted, `next_callee` says whether a temporary node stays, and then where it has gone. */

static void keep_path(uint32_t *index)
{
	xprof_tree *tree = &xprof_rec.tree;

	for (uint32_t i = *index; i >= tree->max_permanent && !tree->nodes.at[i].next_callee;
		 i = tree->nodes.at[i].parent) {
		tree->nodes.at[i].next_callee = i;
	}
}

static void follow(uint32_t *index)
{
	*index = *index < xprof_rec.tree.max_permanent ? *index : xprof_rec.tree.nodes.at[*index].next_callee;
}

static void compact(void)
{
	xprof_tree *tree = &xprof_rec.tree;
	xprof_node *nodes = tree->nodes.at;
	uint32_t count = tree->max_permanent;

	for (uint32_t i = XPROF_ROOT_NODE; i < tree->count; i++) {
		nodes[i].first_callee = nodes[i].next_callee = nodes[i].first_child = XPROF_NO_NODE;
	}
	xprof_call_stacks_visit(keep_path);
	for (uint32_t i = tree->max_permanent; i < tree->count; i++) {
		if (nodes[i].next_callee) {
			nodes[i].next_callee = count++;
			follow(&nodes[i].parent);
		}
	}
	xprof_call_stacks_visit(follow);
	for (uint32_t i = tree->max_permanent; i < tree->count; i++) {
		const xprof_node old = nodes[i];

		if (old.next_callee) {
			nodes[old.next_callee] =
				(xprof_node){.parent = old.parent, .depth = old.depth, .symbol = old.symbol, .shown_in = old.shown_in};
		}
	}
	tree->count = count;
}

static void relink(void)
{
	xprof_tree *tree = &xprof_rec.tree;
	bool is_full;

	xprof_store_free_table(&xprof_rec.store, &tree->moves);
	xprof_store_free_table(&xprof_rec.store, &tree->by_parent);
	for (uint32_t i = XPROF_ROOT_NODE + 1; i < tree->count; i++) {
		uint32_t *place = place_in_list(tree->nodes.at, tree->nodes.at[i].parent, tree->nodes.at[i].symbol, &is_full);

		/* Nothing is looked up after a halt, but the lists are still followed. */
		if (!link_child(i, place, is_full)) {
			link_child(i, place, false);
			halt();
		}
	}
}

void xprof_tree_flush(void)
{
	xprof_tree *tree = &xprof_rec.tree;
	const uint64_t main_bytes = tree->nodes.at[XPROF_ROOT_NODE].memory_bytes;
	uint32_t *recursions = sum_up_from(tree->max_permanent);

	if (!recursions) {
		xprof_rec.store.system_refused = true;
		halt();
	} else if (xprof_edges_add_temporary_nodes(recursions)) {
		xprof_rec.fold.main_bytes_at_end += tree->nodes.at[XPROF_ROOT_NODE].memory_bytes - main_bytes;
		xprof_rec.fold.draft.node = XPROF_NO_NODE;
		compact();
		relink();
	} else {
		undo_sum_from(tree->max_permanent);
		halt();
	}
	free(recursions);
	plan_flush();
}

bool xprof_tree_start(void)
{
	xprof_tree *tree = &xprof_rec.tree;

	xprof_nodes_start(&tree->nodes, &xprof_rec.store, affordable_nodes(XPROF_USUAL_NODES));
	if (!tree->nodes.capacity && !xprof_nodes_grow(&tree->nodes, &xprof_rec.store, affordable_nodes(FIRST_CAPACITY))) {
		return false;
	}
	tree->nodes.at[XPROF_NO_NODE] = (xprof_node){0};
	tree->nodes.at[XPROF_ROOT_NODE] = (xprof_node){.symbol = XPROF_SYMBOL_MAIN, .shown_in = XPROF_ROOT_NODE};
	tree->count = XPROF_HALTED_NODE;
	/* main() counts towards max_nodes, and the marker that waits in reserve does not. */
	tree->max_permanent = XPROF_FIRST_FREE_NODE
		+ (xprof_rec.config.flags & XPROF_FLAG_STACKS ? MIN(xprof_rec.config.max_nodes, INT32_MAX) - 1 : 0);
	plan_flush();
	return xprof_tree_child(XPROF_ROOT_NODE, XPROF_SYMBOL_MAX_MEMORY) == XPROF_HALTED_NODE;
}

void xprof_tree_free(void)
{
	xprof_tree *tree = &xprof_rec.tree;

	xprof_nodes_free(&tree->nodes);
	free(tree->path);
	xprof_table_free(&tree->by_parent);
	xprof_table_free(&tree->moves);
}
