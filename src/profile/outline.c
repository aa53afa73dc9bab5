#include "src/profile/outline.h"

/* More than this makes a tangle, and takes Graphviz minutes. */
#define LINKS_PER_FUNCTION 2

#define PLACES_PER_SELF_PLACE 4

#define LEADS_TO_FOCUS 1
#define FOLLOWS_FROM_FOCUS 2

/* Something to be sorted: a function by its weight, or an edge by its ends. */
typedef struct {
	uint64_t major;
	uint32_t minor;
	uint32_t index;
} item;

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_items(const void *left, const void *right)
{
	const item *a = left, *b = right;

	return a->major != b->major ? COMPARE(a->major, b->major) : COMPARE(a->minor, b->minor);
}

static int compare_links(const void *left, const void *right)
{
	const xprof_link *a = left, *b = right;

	if (llabs(a->value) != llabs(b->value)) {
		return COMPARE(llabs(b->value), llabs(a->value));
	}
	return a->caller != b->caller ? COMPARE(a->caller, b->caller) : COMPARE(a->callee, b->callee);
}

/* Calls at one depth of the callee's recursion never overlap, so they add up. Those at different depths may. */
static void fold_edges(
	xprof_outline *outline, const xprof_profile *profile, xprof_metric metric, const item *edges, uint32_t count)
{
	bool is_inclusive = xprof_profile_is_inclusive(profile, metric);
	xprof_link *link = NULL;
	int64_t sum = 0;

	for (uint32_t i = 0; i < count; i++) {
		const xprof_edge *edge = &profile->edges[edges[i].index];

		if (!link || edges[i].major != edges[i - 1].major) {
			link = &outline->links[outline->link_count++];
			*link = (xprof_link){.caller = edge->caller.function, .callee = edge->callee.function};
		}
		sum += edge->costs.of[metric];
		bool ends_link = i + 1 == count || edges[i + 1].major != edges[i].major;
		if (ends_link || (is_inclusive && edges[i + 1].minor != edges[i].minor)) {
			link->is_lower_bound |= !ends_link;
			link->value = llabs(sum) > llabs(link->value) ? sum : link->value;
			sum = 0;
		}
	}
}

static bool gather_links(xprof_outline *outline, const xprof_profile *profile, xprof_metric metric)
{
	item *edges = calloc(profile->edge_count, sizeof(item));
	uint32_t count = profile->edge_count - 1;

	if (!edges) {
		return false;
	}
	for (uint32_t i = 0; i < count; i++) {
		const xprof_edge *edge = &profile->edges[i + 1];

		edges[i] =
			(item){(uint64_t) edge->caller.function << 32 | edge->callee.function, edge->callee.recursion, i + 1};
	}
	qsort(edges, count, sizeof(item), compare_items);
	fold_edges(outline, profile, metric, edges, count);
	qsort(outline->links, outline->link_count, sizeof(xprof_link), compare_links);
	free(edges);
	return true;
}

static void show(xprof_outline *outline, uint32_t function)
{
	outline->shown_count += !outline->is_shown[function];
	outline->is_shown[function] = true;
}

/* Shows functions in the order of these items' weights, until `max_functions` are shown in all. */
static void show_by_weight(xprof_outline *outline, item *functions, uint32_t function_count, uint32_t max_functions)
{
	qsort(functions, function_count, sizeof(item), compare_items);
	for (uint32_t i = function_count; i-- > 0 && functions[i].major && outline->shown_count < max_functions;) {
		show(outline, functions[i].index);
	}
}

/* Some places go by self cost: by total alone, a deep stack of middleware would push out those that do the work. */
static bool pick_heaviest(xprof_outline *outline, uint32_t function_count, xprof_metric metric, uint32_t max_functions)
{
	item *functions = calloc(function_count, sizeof(item));
	const xprof_totals *totals = outline->totals;

	if (!functions) {
		return false;
	}
	show(outline, XPROF_MAIN);
	for (uint32_t i = 0; i < function_count; i++) {
		functions[i] = (item){(uint64_t) llabs(totals[i].self.of[metric]), XPROF_NONE - i, i};
	}
	show_by_weight(outline, functions, function_count, 1 + max_functions / PLACES_PER_SELF_PLACE);
	for (uint32_t i = 0; i < function_count; i++) {
		int64_t weight = MAX(llabs(totals[i].all.of[metric]), llabs(totals[i].self.of[metric]));

		functions[i] = (item){(uint64_t) weight, XPROF_NONE - i, i};
	}
	show_by_weight(outline, functions, function_count, max_functions);
	free(functions);
	return true;
}

/* Takes the heaviest link that leads one function further from the focus. Returns whether there was one. */
static bool widen(xprof_outline *outline, uint8_t *roles)
{
	for (uint32_t i = 0; i < outline->link_count; i++) {
		xprof_link *link = &outline->links[i];

		if ((roles[link->callee] & LEADS_TO_FOCUS) && !roles[link->caller]) {
			roles[link->caller] = LEADS_TO_FOCUS;
		} else if ((roles[link->caller] & FOLLOWS_FROM_FOCUS) && !roles[link->callee]) {
			roles[link->callee] = FOLLOWS_FROM_FOCUS;
		} else {
			continue;
		}
		link->is_shown = true;
		show(outline, link->caller);
		show(outline, link->callee);
		return true;
	}
	return false;
}

static bool pick_around(xprof_outline *outline, uint32_t function_count, uint32_t focus, uint32_t max_functions)
{
	uint8_t *roles = calloc(function_count, 1);

	if (!roles) {
		return false;
	}
	roles[focus] = LEADS_TO_FOCUS | FOLLOWS_FROM_FOCUS;
	show(outline, focus);
	while (outline->shown_count < max_functions && widen(outline, roles)) {
	}
	free(roles);
	return true;
}

/* Shows the link from each function's heaviest caller, or, if that is left out, from the nearest one above it. */
static bool connect_shown(xprof_outline *outline, uint32_t function_count)
{
	xprof_link **heaviest = calloc(function_count, sizeof(xprof_link *));

	if (!heaviest) {
		return false;
	}
	for (uint32_t i = outline->link_count; i-- > 0;) {
		if (outline->links[i].caller != outline->links[i].callee) {
			heaviest[outline->links[i].callee] = &outline->links[i];
		}
	}
	for (uint32_t i = 1; i < function_count; i++) {
		xprof_link *link = outline->is_shown[i] ? heaviest[i] : NULL;

		/* The way up can run in a circle. */
		for (uint32_t steps = 0; link && !outline->is_shown[link->caller]; steps++) {
			const xprof_link *above = steps < function_count ? heaviest[link->caller] : NULL;

			link->caller = above && above->caller != i ? above->caller : XPROF_MAIN;
			link->is_indirect = true;
		}
		if (link) {
			link->is_shown = true;
		}
	}
	free(heaviest);
	return true;
}

static void show_heaviest_links(xprof_outline *outline)
{
	uint32_t room = outline->shown_count * LINKS_PER_FUNCTION;

	for (uint32_t i = 0; i < outline->link_count && room; i++) {
		xprof_link *link = &outline->links[i];

		if (link->value && outline->is_shown[link->caller] && outline->is_shown[link->callee]) {
			link->is_shown = true;
			room--;
		}
	}
}

bool xprof_outline_build(
	xprof_outline *outline, const xprof_profile *profile, xprof_metric metric, uint32_t max_functions, uint32_t focus)
{
	uint32_t count = profile->function_count;

	*outline = (xprof_outline){
		.totals = xprof_function_totals(profile),
		.is_shown = calloc(count, sizeof(bool)),
		.links = calloc(profile->edge_count, sizeof(xprof_link)),
	};
	bool done = outline->totals && outline->is_shown && outline->links && gather_links(outline, profile, metric);
	if (focus == XPROF_NONE) {
		done = done && pick_heaviest(outline, count, metric, max_functions) && connect_shown(outline, count);
	} else {
		done = done && pick_around(outline, count, focus, max_functions);
	}
	if (done) {
		show_heaviest_links(outline);
	}
	return done;
}

void xprof_outline_free(xprof_outline *outline)
{
	free(outline->totals);
	free(outline->is_shown);
	free(outline->links);
	*outline = (xprof_outline){0};
}
