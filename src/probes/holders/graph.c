#include "src/probes/holders/graph.h"

#include "src/base/compat.h"
#include "src/probes/holders/prefetch.h"

#define FIRST_CAPACITY 256

/* An edge that is XPROF_NONE until all the value's other holders are known. */
typedef struct {
	zend_refcounted *value;
	uint32_t edge;
} deferred_edge;

typedef struct {
	deferred_edge *items;
	uint32_t count;
	uint32_t capacity;
} deferred_edges;

typedef struct {
	xprof_visitor walk; /* first, so that it leads to the rest */
	xprof_heap_graph *graph;
	uint32_t expanded;   /* the nodes before this one have their edges */
	uint32_t *by_handle; /* the node of each object, or 0 */
	uint32_t *index;     /* those of other values that may be met twice: open addressing, by address */
	size_t index_size;   /* a power of two */
	size_t indexed;
	deferred_edges aliases;  /* running functions' variables that are references */
	deferred_edges presumed; /* see xprof_step */
	uint32_t *held_by_c;     /* by node: whether one of those leads to it; or NULL */
	size_t most_nodes;       /* that the heap has room for */
	bool counts_are_wrong;
} builder;

uint32_t *xprof_heap_graph_borrow(const xprof_heap_graph *graph, size_t count)
{
	return xprof_store_borrow(graph->store, count * sizeof(uint32_t));
}

void xprof_heap_graph_return(const xprof_heap_graph *graph, uint32_t *numbers, size_t count)
{
	if (numbers) {
		xprof_store_return(graph->store, numbers, count * sizeof(uint32_t));
	}
}

/* Grows by an eighth, as doubling would waste much of xprof.max_memory. */
static bool charge_for_more(xprof_store *store, uint32_t *capacity, size_t item_bytes)
{
	const uint32_t more = *capacity / 8 + FIRST_CAPACITY;

	if (*capacity > INT32_MAX || !xprof_store_charge(store, more * item_bytes)) {
		return false;
	}
	*capacity += more;
	return true;
}

#define NODE_BYTES (sizeof(void *) + 2 * sizeof(uint32_t))

/* 0 after a failure. There is always room for one more entry in `first_edges`. */
static uint32_t add_node(builder *build, zend_refcounted *value)
{
	xprof_heap_graph *graph = build->graph;

	if (graph->count + 1 >= graph->capacity && !build->walk.failed) {
		build->walk.failed = !charge_for_more(graph->store, &graph->capacity, NODE_BYTES)
			|| !xprof_array_resize((void *) &graph->values, graph->capacity, sizeof(void *))
			|| !xprof_array_resize((void *) &graph->first_edges, graph->capacity, sizeof(uint32_t))
			|| !xprof_array_resize((void *) &graph->in_degrees, graph->capacity, sizeof(uint32_t));
	}
	if (build->walk.failed) {
		return 0;
	}
	graph->values[graph->count] = value;
	graph->in_degrees[graph->count] = 0;
	return graph->count++;
}

static void add_edge(builder *build, uint32_t node)
{
	xprof_heap_graph *graph = build->graph;

	if (graph->edge_count == graph->edge_capacity && !build->walk.failed) {
		build->walk.failed = !charge_for_more(graph->store, &graph->edge_capacity, sizeof(uint32_t))
			|| !xprof_array_resize((void *) &graph->edges, graph->edge_capacity, sizeof(uint32_t));
	}
	if (!build->walk.failed) {
		graph->edges[graph->edge_count++] = node;
	}
}

static uint32_t *index_slot(const builder *build, const zend_refcounted *value)
{
	size_t slot = (size_t) (((uintptr_t) value * UINT64_C(0x9E3779B97F4A7C15)) >> 32);

	for (;; slot++) {
		uint32_t *node = &build->index[slot & (build->index_size - 1)];

		if (!*node || build->graph->values[*node] == value) {
			return node;
		}
	}
}

static bool grow_index(builder *build)
{
	uint32_t *old = build->index;
	const size_t old_size = build->index_size, size = old_size ? old_size * 2 : FIRST_CAPACITY;
	uint32_t *grown = xprof_heap_graph_borrow(build->graph, size);

	if (!grown) {
		return false;
	}
	build->index = grown;
	build->index_size = size;
	for (size_t i = 0; i < old_size; i++) {
		if (old[i]) {
			*index_slot(build, build->graph->values[old[i]]) = old[i];
		}
	}
	xprof_heap_graph_return(build->graph, old, old_size);
	return true;
}

/* Returns the value's node, which may be new. */
static uint32_t meet(builder *build, zend_refcounted *value)
{
	uint32_t only = 0, *node = &only;

	if (GC_TYPE(value) == IS_OBJECT) {
		node = &build->by_handle[((zend_object *) value)->handle];
	} else if (GC_REFCOUNT(value) != 1 || build->graph->ignores_counts) {
		if (build->indexed * 2 >= build->index_size && !grow_index(build)) {
			build->walk.failed = true;
			return 0;
		}
		node = index_slot(build, value);
		build->indexed += !*node;
	}
	*node = *node ? *node : add_node(build, value);
	build->counts_are_wrong |= !GC_REFCOUNT(value) || build->graph->count > build->most_nodes;
	return *node;
}

static void defer(builder *build, deferred_edges *list, zend_refcounted *value)
{
	if (list->count == list->capacity
		&& !XPROF_STORE_GROW(build->graph->store, list->items, list->capacity, FIRST_CAPACITY)) {
		build->walk.failed = true;
		return;
	}
	list->items[list->count++] = (deferred_edge){value, build->graph->edge_count};
	add_edge(build, XPROF_NONE);
}

static void on_value(xprof_visitor *walk, zend_refcounted *value, const xprof_step *step)
{
	builder *build = (builder *) walk;

	if (walk->failed) {
		return;
	}
	if (!xprof_heap_graph_has_node_for(build->graph, walk, value)) {
		xprof_visit_contents(walk, value);
	} else if (step->is_running && GC_TYPE(value) == IS_REFERENCE && build->expanded == XPROF_GRAPH_ROOT) {
		defer(build, &build->aliases, value);
	} else if (step->is_presumed) {
		defer(build, &build->presumed, value);
	} else {
		add_edge(build, meet(build, value));
	}
}

static bool goes_on(const builder *build)
{
	return !build->walk.failed && (!build->counts_are_wrong || build->graph->ignores_counts);
}

static const zend_refcounted *value_ahead(const builder *build, uint32_t turns)
{
	return build->graph->values[MIN(build->expanded + turns, build->graph->count - 1)];
}

static void expand_new_nodes(builder *build)
{
	xprof_heap_graph *graph = build->graph;

	for (; build->expanded < graph->count && goes_on(build); build->expanded++) {
		xprof_prefetch_held(value_ahead(build, 2 * XPROF_LOOK_AHEAD));
		xprof_prefetch_handles(&build->walk.map, value_ahead(build, XPROF_LOOK_AHEAD), build->by_handle);
		graph->first_edges[build->expanded] = graph->edge_count;
		if (build->expanded == XPROF_GRAPH_ROOT) {
			add_edge(build, XPROF_NONE);
			xprof_visit_roots(&build->walk);
		} else {
			xprof_visit_contents(&build->walk, graph->values[build->expanded]);
		}
	}
}

/*
 * `global $x`, `static $x` and `&$x` give a running function another name for a variable, and make it no second holder.
 * The variable is the function's only if nothing else has it, and then the outermost function's.
 */
static void resolve_aliases(builder *build)
{
	for (uint32_t i = build->aliases.count; i-- > 0 && goes_on(build);) {
		const uint32_t node = meet(build, build->aliases.items[i].value);

		if (node >= build->expanded) {
			build->graph->edges[build->aliases.items[i].edge] = node;
			expand_new_nodes(build);
		} else {
			build->graph->in_degrees[node]++;
		}
	}
}

/* Garbage, and what only PHP or an extension holds. */
static void add_unreached(builder *build)
{
	const zval *backtrace = xprof_fatal_error_backtrace();

	/* It holds the arguments of the running calls, but only since the error. */
	if (backtrace && goes_on(build)) {
		const uint32_t node = meet(build, Z_COUNTED_P(backtrace));

		build->graph->in_degrees[node]++;
		expand_new_nodes(build);
	}
	for (uint32_t handle = 1; handle < EG(objects_store).top && goes_on(build); handle++) {
		zend_object *object = EG(objects_store).object_buckets[handle];

		if (!build->by_handle[handle] && IS_OBJ_VALID(object) && !(OBJ_FLAGS(object) & IS_OBJ_FREE_CALLED)
			&& xprof_object_is_whole(&build->walk, object)) {
			build->by_handle[handle] = add_node(build, (zend_refcounted *) object);
			expand_new_nodes(build);
		}
	}
}

/* In a loop of its own, where the CPU can wait for many of the counts at once. */
static void count_edges(xprof_heap_graph *graph)
{
	for (uint32_t edge = 0; edge < graph->edge_count; edge++) {
		if (graph->edges[edge] != XPROF_NONE) {
			graph->in_degrees[graph->edges[edge]]++;
		}
	}
}

static bool has_unseen_holder(const builder *build, uint32_t node)
{
	return node && GC_REFCOUNT(build->graph->values[node]) > build->graph->in_degrees[node]
		&& !(build->held_by_c && build->held_by_c[node]);
}

/* A presumed edge leads to the engine's iterator over its object, or else to that; but only if a holder is missing. */
static void resolve_presumed(builder *build)
{
	xprof_heap_graph *graph = build->graph;
	uint32_t *iterators = xprof_heap_graph_borrow(graph, EG(objects_store).top); /* by the handle of their object */

	build->held_by_c = xprof_heap_graph_borrow(graph, graph->count);
	build->walk.failed |= !iterators || !build->held_by_c;
	for (uint32_t node = 1; !build->walk.failed && node < graph->count; node++) {
		const zend_object *object =
			graph->in_degrees[node] ? NULL : xprof_object_iterated_by(&build->walk, graph->values[node]);

		if (object) {
			iterators[object->handle] = node;
		}
	}
	for (uint32_t i = 0; !build->walk.failed && i < build->presumed.count; i++) {
		const uint32_t handle = ((const zend_object *) build->presumed.items[i].value)->handle;
		const uint32_t node =
			has_unseen_holder(build, iterators[handle]) ? iterators[handle] : build->by_handle[handle];

		if (has_unseen_holder(build, node)) {
			graph->edges[build->presumed.items[i].edge] = node;
			graph->in_degrees[node]++;
			build->held_by_c[node] = true;
		}
	}
	xprof_heap_graph_return(graph, iterators, EG(objects_store).top);
}

static void add_unseen_holder(builder *build)
{
	xprof_heap_graph *graph = build->graph;

	graph->unseen = add_node(build, NULL);
	if (build->walk.failed) {
		return;
	}
	graph->edges[0] = graph->unseen;
	graph->in_degrees[graph->unseen] = 1;
	graph->first_edges[graph->unseen] = graph->edge_count;
	for (uint32_t node = 1; node < graph->unseen; node++) {
		if (has_unseen_holder(build, node)) {
			graph->in_degrees[node]++;
			add_edge(build, node);
		}
	}
	graph->first_edges[graph->count] = graph->edge_count;
}

/* False if it failed, or found that reference counts cannot be trusted. */
static bool attempt(xprof_heap_graph *graph, xprof_visitor *walk)
{
	builder build = {.walk = *walk, .graph = graph, .by_handle = xprof_heap_graph_borrow(graph, EG(objects_store).top)};

	build.walk.on_value = on_value;
	build.walk.failed = !build.by_handle;
	build.most_nodes = walk->map.heap ? zend_memory_usage(false) / sizeof(zend_reference) : SIZE_MAX;
	add_node(&build, NULL);
	expand_new_nodes(&build);
	resolve_aliases(&build);
	add_unreached(&build);
	if (goes_on(&build)) {
		count_edges(graph);
	}
	if (goes_on(&build) && build.presumed.count) {
		resolve_presumed(&build);
	}
	xprof_heap_graph_return(graph, build.by_handle, EG(objects_store).top);
	xprof_heap_graph_return(graph, build.index, build.index_size);
	xprof_store_return(graph->store, build.aliases.items, build.aliases.capacity * sizeof(deferred_edge));
	xprof_store_return(graph->store, build.presumed.items, build.presumed.capacity * sizeof(deferred_edge));
	const uint32_t seen_count = graph->count;

	if (goes_on(&build)) {
		add_unseen_holder(&build);
	}
	xprof_heap_graph_return(graph, build.held_by_c, seen_count);
	walk->failed = build.walk.failed;
	return goes_on(&build);
}

bool xprof_heap_graph_build(xprof_heap_graph *graph, xprof_visitor *walk, xprof_store *store)
{
	*graph = (xprof_heap_graph){.store = store};
	if (attempt(graph, walk) || walk->failed) {
		return !walk->failed;
	}
	graph->count = graph->edge_count = 0;
	graph->ignores_counts = true;
	return attempt(graph, walk);
}

void xprof_heap_graph_free(xprof_heap_graph *graph)
{
	free(graph->values);
	free(graph->first_edges);
	free(graph->in_degrees);
	free(graph->edges);
	xprof_store_refund(graph->store, graph->capacity * NODE_BYTES + graph->edge_capacity * sizeof(uint32_t));
	xprof_heap_graph_return(graph, graph->dominators, graph->count);
}
