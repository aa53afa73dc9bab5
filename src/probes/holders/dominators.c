/*
 * Lengauer and Tarjan's algorithm with simple path compression, which takes O(E log V) steps, and without recursion.
 *
 * Most of a heap is trees, in which each node's dominator is its one holder. Those are left out. The other nodes are
 * the vertices here, numbered from 1 in depth-first order.
 */

#include "src/probes/holders/dominators.h"

#define NOT_NUMBERED XPROF_NONE
#define ARRAYS 8

typedef struct {
	xprof_heap_graph *graph;
	uint32_t *vertex_of; /* by node; 0 for one that is left out */
	uint32_t count;
	uint32_t *nodes;
	uint32_t *ancestors; /* at first the parents of the search; shortened once a vertex has had its turn */
	uint32_t *semis;
	uint32_t *labels;
	uint32_t *dominators; /* until that is known, the next vertex in the same bucket */
	uint32_t *buckets;
	uint32_t *stack;
	uint32_t *first_sources; /* into `sources`, which has the vertices with an edge to each */
	uint32_t *sources;
} search;

/* A node comes after the holder that it was found through, so one pass backwards will do. */
static uint32_t choose_vertices(search *work)
{
	const xprof_heap_graph *graph = work->graph;
	uint32_t count = 0;

	for (uint32_t node = graph->count; node-- > 0;) {
		bool is_vertex =
			node == XPROF_GRAPH_ROOT || (graph->in_degrees[node] > 1 && !xprof_heap_graph_is_leaf(graph, node));

		for (uint32_t i = graph->first_edges[node]; !is_vertex && i < graph->first_edges[node + 1]; i++) {
			const uint32_t held = graph->edges[i];

			is_vertex =
				held <= node ? !xprof_heap_graph_is_leaf(graph, held) : held != XPROF_NONE && work->vertex_of[held];
		}
		work->vertex_of[node] = is_vertex ? NOT_NUMBERED : 0;
		count += is_vertex;
	}
	return count;
}

/* 0 if the edge leads to no vertex. */
static uint32_t target(const search *work, uint32_t edge)
{
	const uint32_t node = work->graph->edges[edge];

	return node == XPROF_NONE ? 0 : work->vertex_of[node];
}

/* Returns the number of edges between vertices, and leaves each one's share of them in `first_sources`. */
static uint32_t number_vertices(search *work)
{
	const xprof_heap_graph *graph = work->graph;
	uint32_t *next_edges = work->stack, edge_count = 0;

	work->count = work->vertex_of[XPROF_GRAPH_ROOT] = 1;
	for (uint32_t vertex = 1; vertex;) {
		if (next_edges[vertex] == graph->first_edges[work->nodes[vertex] + 1]) {
			vertex = work->ancestors[vertex];
			continue;
		}
		const uint32_t edge = next_edges[vertex]++;
		uint32_t reached = target(work, edge);

		if (reached == NOT_NUMBERED) {
			const uint32_t node = graph->edges[edge];

			reached = work->vertex_of[node] = ++work->count;
			work->nodes[reached] = node;
			work->ancestors[reached] = vertex;
			next_edges[reached] = graph->first_edges[node];
			vertex = reached;
		}
		work->first_sources[reached] += reached != 0;
		edge_count += reached != 0;
	}
	return edge_count;
}

static void reverse_edges(search *work)
{
	const xprof_heap_graph *graph = work->graph;

	for (uint32_t vertex = 1; vertex <= work->count; vertex++) {
		work->first_sources[vertex + 1] += work->first_sources[vertex];
		work->semis[vertex] = work->labels[vertex] = vertex;
	}
	for (uint32_t vertex = 1; vertex <= work->count; vertex++) {
		const uint32_t node = work->nodes[vertex];

		for (uint32_t edge = graph->first_edges[node]; edge < graph->first_edges[node + 1]; edge++) {
			if (target(work, edge)) {
				work->sources[--work->first_sources[target(work, edge)]] = vertex;
			}
		}
	}
}

/* Of the vertex and those of its ancestors that come after `turn`, the one with the least semidominator. */
static uint32_t evaluate(search *work, uint32_t vertex, uint32_t turn)
{
	uint32_t depth = 0;

	for (uint32_t at = vertex; work->ancestors[at] > turn; at = work->ancestors[at]) {
		work->stack[depth++] = at;
	}
	while (depth--) {
		const uint32_t at = work->stack[depth], above = work->ancestors[at];

		if (work->semis[work->labels[above]] < work->semis[work->labels[at]]) {
			work->labels[at] = work->labels[above];
		}
		work->ancestors[at] = work->ancestors[above];
	}
	return work->labels[vertex];
}

static void find_dominators(search *work)
{
	for (uint32_t turn = work->count; turn > 0; turn--) {
		for (uint32_t vertex = work->buckets[turn], next; vertex; vertex = next) {
			const uint32_t least = evaluate(work, vertex, turn);

			next = work->dominators[vertex];
			work->dominators[vertex] = work->semis[least] < turn ? least : turn;
		}
		for (uint32_t i = work->first_sources[turn]; i < work->first_sources[turn + 1]; i++) {
			const uint32_t semi = work->semis[evaluate(work, work->sources[i], turn)];

			work->semis[turn] = MIN(work->semis[turn], semi);
		}
		work->dominators[turn] = work->buckets[work->semis[turn]];
		work->buckets[work->semis[turn]] = turn;
	}
	for (uint32_t vertex = 2; vertex <= work->count; vertex++) {
		if (work->dominators[vertex] != work->semis[vertex]) {
			work->dominators[vertex] = work->dominators[work->dominators[vertex]];
		}
	}
}

/* Lays the dominator tree out in a row, where all that a vertex dominates is the stretch that begins with it. */
static void count_live_edges(search *work)
{
	uint32_t *sizes = work->semis, *starts = work->labels, *free_from = work->buckets;

	for (uint32_t vertex = 1; vertex <= work->count; vertex++) {
		sizes[vertex] = 1;
	}
	for (uint32_t vertex = work->count; vertex > 1; vertex--) {
		sizes[work->dominators[vertex]] += sizes[vertex];
	}
	starts[1] = 0;
	free_from[1] = 1;
	for (uint32_t vertex = 2; vertex <= work->count; vertex++) {
		starts[vertex] = free_from[work->dominators[vertex]];
		free_from[work->dominators[vertex]] += sizes[vertex];
		free_from[vertex] = starts[vertex] + 1;
	}
	for (uint32_t vertex = 2; vertex <= work->count; vertex++) {
		uint32_t live_edges = 0;

		for (uint32_t i = work->first_sources[vertex]; i < work->first_sources[vertex + 1]; i++) {
			live_edges += starts[work->sources[i]] - starts[vertex] >= sizes[vertex];
		}
		work->graph->in_degrees[work->nodes[vertex]] = live_edges;
		work->graph->dominators[work->nodes[vertex]] = work->nodes[work->dominators[vertex]];
	}
}

bool xprof_dominators_find(xprof_heap_graph *graph)
{
	/* The numbers of the vertices are not needed once the result is known, so the two share an array. */
	search work = {.graph = graph, .vertex_of = graph->dominators = xprof_heap_graph_borrow(graph, graph->count)};
	const size_t size = work.vertex_of ? (size_t) choose_vertices(&work) + 2 : 0;
	uint32_t *arrays = size ? xprof_heap_graph_borrow(graph, size * ARRAYS) : NULL;
	uint32_t **const parts[ARRAYS] = {&work.nodes, &work.ancestors, &work.semis, &work.labels, &work.dominators,
		&work.buckets, &work.stack, &work.first_sources};

	if (!arrays) {
		return false;
	}
	for (size_t i = 0; i < ARRAYS; i++) {
		*parts[i] = arrays + i * size;
	}
	const size_t source_count = (size_t) number_vertices(&work) + 1;

	work.sources = xprof_heap_graph_borrow(graph, source_count);
	const bool has_room = work.sources != NULL;
	if (has_room) {
		reverse_edges(&work);
		find_dominators(&work);
		count_live_edges(&work);
	}
	xprof_heap_graph_return(graph, work.sources, source_count);
	xprof_heap_graph_return(graph, arrays, size * ARRAYS);
	return has_room;
}
