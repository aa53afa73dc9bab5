#include "src/profile/outline.h"

#include "src/profile/links.h"
#include "src/profile/ownership.h"

/* More than this makes a tangle, and takes Graphviz minutes. */
#define ARROWS_PER_FUNCTION 2

#define PLACES_PER_SELF_PLACE 4

/*
 * A class loader compiles and runs hundreds of files for dozens of callers. So where room is short, a file with less
 * than one part in so many of the whole gets no box; and of the arrows that bring a function less than one part in so
 * many of its cost, only those among its heaviest few are drawn.
 */
#define MINOR_FILE_SHARE 20
#define MINOR_ARROW_SHARE 10
#define ARROWS_OF_ANY_SIZE 2

#define LEADS_TO_FOCUS 1
#define FOLLOWS_FROM_FOCUS 2

/* A function, to be sorted by its weight. */
typedef struct {
	int64_t weight;
	uint32_t function;
} item;

static int heaviest_first(const void *left, const void *right)
{
	const item *a = left, *b = right;

	return a->weight != b->weight ? XPROF_COMPARE(b->weight, a->weight) : XPROF_COMPARE(a->function, b->function);
}

static int compare_arrows(const void *left, const void *right)
{
	const xprof_arrow *a = left, *b = right;

	if (llabs(a->value) != llabs(b->value)) {
		return XPROF_COMPARE(llabs(b->value), llabs(a->value));
	}
	return a->caller != b->caller ? XPROF_COMPARE(a->caller, b->caller) : XPROF_COMPARE(a->callee, b->callee);
}

static void gather_arrows(xprof_outline *outline, const xprof_link *links)
{
	const bool is_inclusive = xprof_profile_is_inclusive(outline->profile, outline->metric);

	for (uint32_t i = 0; i < outline->arrow_count; i++) {
		outline->arrows[i] = (xprof_arrow){
			.caller = links[i].caller,
			.callee = links[i].callee,
			.value = links[i].costs.of[outline->metric],
			.is_lower_bound = links[i].is_lower_bound && is_inclusive,
		};
	}
	qsort(outline->arrows, outline->arrow_count, sizeof(xprof_arrow), compare_arrows);
}

static void find_minor_files(xprof_outline *outline)
{
	const xprof_profile *profile = outline->profile;
	const xprof_metric metric = outline->metric;
	double whole = 0;

	for (uint32_t i = 0; i < profile->function_count; i++) {
		whole += fabs((double) outline->totals[i].self.of[metric]);
	}
	for (uint32_t i = 0; i < profile->function_count; i++) {
		const xprof_kind kind = profile->functions[i].kind;

		outline->is_minor[i] = (kind == XPROF_KIND_LOAD || kind == XPROF_KIND_FILE)
			&& fabs((double) outline->totals[i].all.of[metric]) * MINOR_FILE_SHARE < whole;
	}
}

static void show(xprof_outline *outline, uint32_t function)
{
	outline->shown_count += !outline->is_shown[function];
	outline->is_shown[function] = true;
}

/* Shows the heaviest functions, until `max_functions` are shown in all. */
static void show_by_weight(xprof_outline *outline, bool by_self, uint32_t max_functions)
{
	const uint32_t count = outline->profile->function_count;
	item *items = XPROF_ARENA_ARRAY(outline->arena, count, item);

	if (!items) {
		return;
	}
	for (uint32_t i = 0; i < count; i++) {
		const int64_t self = llabs(outline->totals[i].self.of[outline->metric]);

		items[i] = (item){by_self ? self : MAX(self, llabs(outline->totals[i].all.of[outline->metric])), i};
	}
	qsort(items, count, sizeof(item), heaviest_first);
	for (uint32_t i = 0; i < count && items[i].weight && outline->shown_count < max_functions; i++) {
		if (!outline->is_minor[items[i].function]) {
			show(outline, items[i].function);
		}
	}
}

/*
 * Shows the user's code on the costliest stack of each library function that is shown so far, as code further up would
 * otherwise get the blame. Only the tree can tell: all templates are called through the same few functions.
 */
static void show_own_callers(xprof_outline *outline, uint32_t max_functions)
{
	const xprof_profile *profile = outline->profile;
	const xprof_metric metric = outline->metric;
	const xprof_owner *owners = xprof_function_owners(profile, outline->arena);
	uint32_t *nearest_own = XPROF_ARENA_ARRAY(outline->arena, profile->node_count, uint32_t);

	for (uint32_t i = 1; nearest_own && i < profile->node_count; i++) {
		const uint32_t function = profile->nodes[i].function;
		const int64_t value = profile->nodes[i].costs.of[metric];

		nearest_own[i] = owners[function].is_own ? function : nearest_own[profile->nodes[i].parent];
		if (outline->is_shown[function] && nearest_own[i] != function
			&& llabs(value) > llabs(outline->from_own[function].value)) {
			outline->from_own[function] = (xprof_arrow){
				.caller = nearest_own[i],
				.callee = function,
				.value = value,
				.is_lower_bound = value != outline->totals[function].all.of[metric],
				.is_indirect = true,
			};
		}
	}
	for (uint32_t i = 0; i < profile->function_count && outline->shown_count < max_functions; i++) {
		show(outline, outline->from_own[i].caller);
	}
}

/* Takes the heaviest arrow that leads one function further from the focus. Returns whether there was one. */
static bool widen(xprof_outline *outline, uint8_t *roles)
{
	for (uint32_t i = 0; i < outline->arrow_count; i++) {
		xprof_arrow *arrow = &outline->arrows[i];

		if ((roles[arrow->callee] & LEADS_TO_FOCUS) && !roles[arrow->caller]) {
			roles[arrow->caller] = LEADS_TO_FOCUS;
		} else if ((roles[arrow->caller] & FOLLOWS_FROM_FOCUS) && !roles[arrow->callee]
			&& (!outline->is_minor[arrow->callee] || (roles[arrow->caller] & LEADS_TO_FOCUS))) {
			roles[arrow->callee] = FOLLOWS_FROM_FOCUS;
		} else {
			continue;
		}
		arrow->is_shown = true;
		show(outline, arrow->caller);
		show(outline, arrow->callee);
		return true;
	}
	return false;
}

static void pick_around(xprof_outline *outline, uint32_t function_count, uint32_t focus, uint32_t max_functions)
{
	uint8_t *roles = XPROF_ARENA_ARRAY(outline->arena, function_count, uint8_t);

	if (roles) {
		roles[focus] = LEADS_TO_FOCUS | FOLLOWS_FROM_FOCUS;
		show(outline, focus);
		while (outline->shown_count < max_functions && widen(outline, roles)) {
		}
	}
}

/* Shows the arrow from each function's heaviest caller, or, if that is left out, from the nearest one above it. */
static void connect_shown(xprof_outline *outline, uint32_t function_count)
{
	xprof_arrow **heaviest = XPROF_ARENA_ARRAY(outline->arena, function_count, xprof_arrow *);

	if (!heaviest) {
		return;
	}
	for (uint32_t i = outline->arrow_count; i-- > 0;) {
		if (outline->arrows[i].caller != outline->arrows[i].callee) {
			heaviest[outline->arrows[i].callee] = &outline->arrows[i];
		}
	}
	for (uint32_t i = 1; i < function_count; i++) {
		xprof_arrow *arrow = outline->is_shown[i] ? heaviest[i] : NULL;
		const xprof_arrow *from_own = &outline->from_own[i];

		if (arrow && !outline->is_shown[arrow->caller] && from_own->caller != XPROF_MAIN
			&& outline->is_shown[from_own->caller]) {
			*arrow = *from_own;
		}
		/* The way up can run in a circle. */
		for (uint32_t steps = 0; arrow && !outline->is_shown[arrow->caller]; steps++) {
			const xprof_arrow *above = steps < function_count ? heaviest[arrow->caller] : NULL;

			arrow->caller = above && above->caller != i ? above->caller : XPROF_MAIN;
			arrow->is_indirect = true;
		}
		if (arrow) {
			arrow->is_shown = true;
		}
	}
}

static void show_heaviest_arrows(xprof_outline *outline, uint32_t function_count, xprof_metric metric)
{
	uint32_t *incoming = XPROF_ARENA_ARRAY(outline->arena, function_count, uint32_t);
	uint32_t room = outline->shown_count * ARROWS_PER_FUNCTION;
	const bool is_crowded = outline->shown_count < function_count;

	for (uint32_t i = 0; incoming && i < outline->arrow_count && room; i++) {
		xprof_arrow *arrow = &outline->arrows[i];
		const bool is_minor = is_crowded && incoming[arrow->callee] >= ARROWS_OF_ANY_SIZE
			&& llabs(arrow->value) < llabs(outline->totals[arrow->callee].all.of[metric]) / MINOR_ARROW_SHARE;

		if (arrow->value && !is_minor && outline->is_shown[arrow->caller] && outline->is_shown[arrow->callee]) {
			arrow->is_shown = true;
			incoming[arrow->callee]++;
			room--;
		}
	}
}

bool xprof_outline_build(xprof_outline *outline, const xprof_profile *profile, xprof_metric metric,
	uint32_t max_functions, uint32_t focus, xprof_arena *arena)
{
	const uint32_t count = profile->function_count;

	*outline = (xprof_outline){.arena = arena, .profile = profile, .metric = metric};
	outline->totals = xprof_function_totals(profile, arena);
	outline->is_shown = XPROF_ARENA_ARRAY(arena, count, bool);
	outline->is_minor = XPROF_ARENA_ARRAY(arena, count, bool);
	outline->from_own = XPROF_ARENA_ARRAY(arena, count, xprof_arrow);
	outline->arrows = XPROF_ARENA_ARRAY(arena, profile->edge_count, xprof_arrow);
	const xprof_link *links = xprof_links_fold(profile, &outline->arrow_count, arena);

	if (!links) {
		return false;
	}
	gather_arrows(outline, links);
	if (count > max_functions) {
		find_minor_files(outline);
	}
	if (focus == XPROF_NONE) {
		show(outline, XPROF_MAIN);
		/* By total alone, a deep stack of middleware would push out the functions that do the work. */
		show_by_weight(outline, true, 1 + max_functions / PLACES_PER_SELF_PLACE);
		show_own_callers(outline, max_functions);
		show_by_weight(outline, false, max_functions);
		connect_shown(outline, count);
	} else {
		pick_around(outline, count, focus, max_functions);
	}
	show_heaviest_arrows(outline, count, metric);
	return !arena->failed;
}
