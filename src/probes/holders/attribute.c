/*
 * Nodes take their turns breadth first, so the first reference to a value is on a shortest path, and its dominator has
 * been placed before it. A value belongs to the longest path that all references to it begin with. If some of those are
 * yet to come at its turn, the path of its dominator stands in for them.
 */

#include "src/probes/holders/attribute.h"

#include "src/probes/heap/ledger.h"
#include "src/probes/holders/prefetch.h"

/* In place of a node's in-degree, once it has had its turn. */
#define PLACED XPROF_NONE

typedef struct {
	xprof_visitor walk; /* first, so that it leads to the rest */
	xprof_heap_graph *graph;
	xprof_paths *paths;
	uint32_t *routes; /* by node: the path of its first reference, or 0; after its turn, the path that has it */
	uint32_t *scopes; /* by node: what the references so far begin with */
	uint32_t *queue;
	uint32_t queue_length;
	uint32_t turn;
	uint32_t path; /* of the value that is being read */
	uint32_t next_edge;
	uint64_t bytes;
	xprof_table pages; /* those that a small block has been found in */
	bool in_garbage;
	bool knows_allocators;
} attribution;

/* The first path that is found in a page is taken to keep it from being freed. */
static void count_page(attribution *work, xprof_path *path, const void *block, size_t bytes)
{
	const uint64_t page = (uintptr_t) block / ZEND_MM_PAGE_SIZE;

	path->spare_bytes -= (int64_t) bytes;
	if (!xprof_table_find(&work->pages, page) && xprof_table_add(&work->pages, page, 1)) {
		path->spare_bytes += (int64_t) ZEND_MM_PAGE_SIZE;
	}
}

static void on_block(xprof_visitor *walk, const void *block, size_t bytes)
{
	attribution *work = (attribution *) walk;

	/* The tables of the roots themselves stay unattributed. */
	if (work->path == XPROF_TOP_PATH) {
		return;
	}
	xprof_path *path = &work->paths->items[work->path];

	work->bytes += bytes;
	path->bytes += bytes;
	if (walk->after_fatal_error && walk->map.heap && block && bytes <= ZEND_MM_MAX_SMALL_SIZE) {
		count_page(work, path, block, bytes);
	}
	if (work->knows_allocators) {
		xprof_vote_for(&path->allocator, xprof_blocks_owner(&xprof_heap.blocks, block), bytes);
	}
}

static void count(attribution *work, uint32_t path, const zend_refcounted *value)
{
	const bool is_object = GC_TYPE(value) == IS_OBJECT;
	xprof_path *counted = &work->paths->items[path];

	/* A reference, or the iterator of a `foreach`, is not what the program sees at this path. */
	if (GC_TYPE(value) != IS_REFERENCE && !(is_object && xprof_object_is_iterator((zend_object *) value))) {
		counted->values++;
		counted->objects += is_object;
		xprof_vote_for(&counted->type, is_object ? (uintptr_t) ((const zend_object *) value)->ce : GC_TYPE(value), 1);
	}
}

static void read_at(attribution *work, uint32_t path, zend_refcounted *value)
{
	const uint32_t holder = work->path;

	work->path = path;
	xprof_visit_contents(&work->walk, value);
	work->path = holder;
}

/* Remembers one other way to what is shared. */
static void note_route(attribution *work, uint32_t path, uint32_t route)
{
	xprof_path *shared = &work->paths->items[path];

	if (shared->kind == XPROF_HOLDER_SHARED && !shared->also && route != shared->route
		&& xprof_paths_common(work->paths, path, route) != path) {
		shared->also = route;
	}
}

static void refer(attribution *work, uint32_t node, uint32_t route)
{
	uint32_t *to_come = &work->graph->in_degrees[node];

	/* After a failure the route may be 0, and the node would be queued again at each reference. */
	if (work->paths->failed) {
		return;
	}
	if (*to_come == PLACED) {
		if (!work->in_garbage) {
			note_route(work, work->routes[node], route);
		}
		return;
	}
	if (!work->routes[node]) {
		work->routes[node] = work->scopes[node] = route;
		if (!xprof_heap_graph_is_leaf(work->graph, node)) {
			work->queue[work->queue_length++] = node;
		}
	} else if (!work->in_garbage && route != work->routes[node]) {
		const uint32_t scope = work->scopes[node] = xprof_paths_common(work->paths, work->scopes[node], route);

		if (scope != work->routes[node]) {
			note_route(work, xprof_paths_shared(work->paths, scope, work->routes[node]), route);
		}
	}
	*to_come -= *to_come > 0;
}

static void on_value(xprof_visitor *walk, zend_refcounted *value, const xprof_step *step)
{
	attribution *work = (attribution *) walk;
	const uint32_t path = xprof_paths_follow(work->paths, work->path, step);

	if (!xprof_heap_graph_has_node_for(work->graph, walk, value)) {
		if (step->kind != XPROF_STEP_KEY) {
			count(work, path, value);
		}
		read_at(work, path, value);
		return;
	}
	const uint32_t node = work->graph->edges[work->next_edge++];

	if (node == XPROF_NONE) {
		return;
	}
	/* A string has no dominator, so that place is free to say that it is more than a key. */
	if (GC_TYPE(value) == IS_STRING && step->kind != XPROF_STEP_KEY) {
		work->graph->dominators[node] = true;
	}
	refer(work, node, path);
}

static uint32_t scope_by_dominator(attribution *work, uint32_t node)
{
	const uint32_t dominator = work->graph->dominators[node];
	const zend_refcounted *value = work->graph->values[dominator];
	const uint32_t path = work->routes[dominator];

	return value && GC_TYPE(value) == IS_ARRAY ? xprof_paths_follow(work->paths, path, XPROF_STEP(ELEMENT)) : path;
}

static void place(attribution *work, uint32_t node)
{
	xprof_heap_graph *graph = work->graph;
	const uint32_t route = work->routes[node];
	uint32_t scope = work->scopes[node];

	if (graph->in_degrees[node] && !work->in_garbage && !xprof_heap_graph_is_leaf(graph, node)) {
		scope = xprof_paths_common(work->paths, scope, scope_by_dominator(work, node));
	}
	graph->in_degrees[node] = PLACED;
	work->routes[node] = scope == route ? route : xprof_paths_shared(work->paths, scope, route);
	work->next_edge = graph->first_edges[node];
	if (GC_TYPE(graph->values[node]) != IS_STRING || graph->dominators[node]) {
		count(work, work->routes[node], graph->values[node]);
	}
	read_at(work, work->routes[node], graph->values[node]);
}

static uint32_t node_ahead(const attribution *work, uint32_t turns)
{
	return work->queue[MIN(work->turn + turns, work->queue_length - 1)];
}

static void look_ahead(attribution *work)
{
	const xprof_heap_graph *graph = work->graph;
	const uint32_t soon = node_ahead(work, XPROF_LOOK_AHEAD), first = graph->first_edges[soon];

	xprof_prefetch_held(graph->values[node_ahead(work, 2 * XPROF_LOOK_AHEAD)]);
	xprof_prefetch_handles(&work->walk.map, graph->values[soon], NULL);
	for (uint32_t edge = first; edge < MIN(graph->first_edges[soon + 1], first + XPROF_LOOK_AHEAD); edge++) {
		const uint32_t held = graph->edges[edge];

		if (held != XPROF_NONE) {
			XPROF_PREFETCH(&graph->in_degrees[held], 0);
			XPROF_PREFETCH(&work->routes[held], 0);
		}
	}
}

static void place_queued(attribution *work)
{
	while (work->turn < work->queue_length) {
		look_ahead(work);
		place(work, work->queue[work->turn++]);
	}
}

/* Leaves wait until all references to them are known. */
static void place_leaves(attribution *work)
{
	for (uint32_t node = 1; node < work->graph->unseen; node++) {
		if (work->routes[node] && work->graph->in_degrees[node] != PLACED) {
			place(work, node);
		}
	}
}

static uint32_t by_class(attribution *work, uint32_t group, zend_refcounted *value)
{
	zend_object *object = (zend_object *) value;

	return GC_TYPE(value) == IS_OBJECT && !xprof_object_is_iterator(object)
		? xprof_paths_follow(work->paths, group, XPROF_STEP(INSTANCE, .class = object->ce))
		: group;
}

static void place_unseen(attribution *work)
{
	const xprof_heap_graph *graph = work->graph;
	const uint32_t group = xprof_paths_group(work->paths, XPROF_HOLDER_UNSEEN, "{PHP or an extension}");

	work->routes[graph->unseen] = group;
	for (uint32_t edge = graph->first_edges[graph->unseen]; edge < graph->edge_count; edge++) {
		const uint32_t node = graph->edges[edge];

		refer(work, node, graph->in_degrees[node] == PLACED ? group : by_class(work, group, graph->values[node]));
	}
	place_queued(work);
}

/* All of it is one row, so each value simply goes to its first reference. */
static void place_garbage(attribution *work)
{
	const uint32_t group = xprof_paths_group(work->paths, XPROF_HOLDER_CYCLES, "{uncollected cycles}");

	work->in_garbage = true;
	for (uint32_t node = 1; node < work->graph->unseen; node++) {
		if (!work->routes[node] && GC_TYPE(work->graph->values[node]) == IS_OBJECT) {
			refer(work, node, by_class(work, group, work->graph->values[node]));
			place_queued(work);
		}
	}
	place_leaves(work);
}

/* PHP 8.5 builds a backtrace for a fatal error, which in an endless recursion is larger than the stack itself. */
static void place_backtrace(attribution *work, uint32_t stack)
{
	work->paths->items[stack].length = UINT8_MAX;
	for (uint32_t node = 1; node < work->graph->unseen; node++) {
		if (!work->routes[node]) {
			refer(work, node, stack);
			place_queued(work);
		}
	}
	place_leaves(work);
	work->paths->items[stack].values = 0;
}

static void place_the_rest(attribution *work)
{
	const size_t heap_bytes = zend_memory_usage(false);

	work->knows_allocators = false;
	work->path = xprof_paths_group(work->paths, XPROF_HOLDER_ENGINE, "{compiled code}");
	xprof_visit_code(&work->walk);
	work->path = xprof_paths_group(work->paths, XPROF_HOLDER_ENGINE, "{call stack}");
	xprof_visit_call_stack(&work->walk);
	place_backtrace(work, work->path);
	work->path = xprof_paths_group(work->paths, XPROF_HOLDER_ENGINE, "{output buffers}");
	xprof_visit_output_buffers(&work->walk);
	work->path = xprof_paths_group(work->paths, XPROF_HOLDER_ENGINE, "{table of objects}");
	xprof_visit_block(&work->walk, EG(objects_store).object_buckets, EG(objects_store).size * sizeof(zend_object *));
	work->path = xprof_paths_group(work->paths, XPROF_HOLDER_UNATTRIBUTED, "{unattributed}");
	on_block(&work->walk, NULL, heap_bytes - MIN(heap_bytes, work->bytes));
}

bool xprof_attribute(xprof_paths *paths, xprof_heap_graph *graph, const xprof_visitor *walk)
{
	uint32_t *arrays = xprof_heap_graph_borrow(graph, (size_t) graph->count * 3);
	attribution work = {.walk = *walk, .graph = graph, .paths = paths, .next_edge = 1};

	if (!arrays) {
		return false;
	}
	work.routes = arrays;
	work.scopes = work.routes + graph->count;
	work.queue = work.scopes + graph->count;
	work.knows_allocators = xprof_recorder_has(XPROF_FLAG_HEAP);
	work.walk.on_value = on_value;
	work.walk.on_block = on_block;

	xprof_visit_roots(&work.walk);
	place_queued(&work);
	place_unseen(&work);
	place_leaves(&work);
	place_garbage(&work);
	place_the_rest(&work);
	xprof_table_free(&work.pages);
	xprof_heap_graph_return(graph, arrays, (size_t) graph->count * 3);
	return !work.walk.failed && !paths->failed;
}
