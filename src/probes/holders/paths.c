#include "src/probes/holders/paths.h"

#define MAX_PATHS 200000
#define FIRST_CAPACITY 64

/* Every array has it, so it is known without a search. */
#define ELEMENT_STEP 0

/* Sets a link to a shared path apart from a link by a step. */
#define ROUTE_MARK ((uint32_t) 1 << 31)

/* Each closure has a copy of its function, and the copies share their instructions. */
static uintptr_t identity(const zend_function *function)
{
	if (!function) {
		return 0;
	}
	return (uintptr_t) function->common.scope
		^ (ZEND_USER_CODE(function->type) ? (uintptr_t) function->op_array.opcodes << 1
										  : (uintptr_t) function->common.function_name << 1);
}

static uint32_t step_number(xprof_paths *paths, const xprof_step *step)
{
	if ((step->kind == XPROF_STEP_ELEMENT || step->kind == XPROF_STEP_KEY) && !step->name && paths->step_count) {
		return ELEMENT_STEP;
	}
	const xprof_step_kind kind = step->kind == XPROF_STEP_KEY ? XPROF_STEP_LABEL : step->kind;
	const uintptr_t function = identity(step->function);
	const uint64_t key = xprof_table_mix(xprof_table_mix((uintptr_t) step->name, (uintptr_t) step->class), function);

	XPROF_TABLE_FOREACH(&paths->step_index, key, slot) {
		const xprof_step *known = &paths->steps[slot->value - 1];

		if (known->kind == kind && known->name == step->name
			&& known->class == step->class && identity(known->function) == function) {
			return (uint32_t) slot->value - 1;
		}
	}
	if ((paths->step_count == paths->step_capacity
			&& !XPROF_STORE_GROW(paths->store, paths->steps, paths->step_capacity, FIRST_CAPACITY))
		|| !xprof_store_add_word(paths->store, &paths->step_index, key, paths->step_count + 1)) {
		paths->failed = true;
		return ELEMENT_STEP;
	}
	paths->steps[paths->step_count] = *step;
	paths->steps[paths->step_count].kind = kind;
	return paths->step_count++;
}

/* Past the limit, returns the parent. */
static uint32_t add(xprof_paths *paths, xprof_path path)
{
	paths->is_full |= paths->count >= MAX_PATHS && (path.kind < XPROF_HOLDER_UNSEEN);
	if (paths->is_full && path.kind < XPROF_HOLDER_UNSEEN) {
		return path.parent == XPROF_TOP_PATH ? paths->others : path.parent;
	}
	if (paths->count == paths->capacity
		&& !XPROF_STORE_GROW(paths->store, paths->items, paths->capacity, FIRST_CAPACITY)) {
		paths->failed = true;
		return path.parent;
	}
	path.depth = paths->count ? paths->items[path.parent].depth + 1 : 0;
	paths->items[paths->count] = path;
	return paths->count++;
}

bool xprof_paths_start(xprof_paths *paths, xprof_store *store)
{
	*paths = (xprof_paths){.store = store};
	step_number(paths, XPROF_STEP(ELEMENT));
	add(paths, (xprof_path){0});
	paths->others = paths->failed ? 0 : xprof_paths_group(paths, XPROF_HOLDER_OTHERS, "{smaller holders}");
	return !paths->failed;
}

void xprof_paths_free(xprof_paths *paths)
{
	xprof_store_return(paths->store, paths->items, paths->capacity * sizeof(xprof_path));
	xprof_store_return(paths->store, paths->steps, paths->step_capacity * sizeof(xprof_step));
	xprof_store_free_table(paths->store, &paths->step_index);
	xprof_store_free_table(paths->store, &paths->links);
}

uint32_t xprof_paths_group(xprof_paths *paths, xprof_holder_kind kind, const char *label)
{
	return add(paths, (xprof_path){.step = step_number(paths, XPROF_LABEL(label)), .kind = kind, .length = 1});
}

static uint64_t link_key(uint32_t from, uint32_t by)
{
	return by * (UINT64_C(1) << 32) + from;
}

static uint32_t linked(const xprof_paths *paths, uint32_t from, uint32_t by)
{
	const xprof_slot *slot = xprof_table_find(&paths->links, link_key(from, by));

	return slot ? (uint32_t) slot->value - 1 : XPROF_NONE;
}

static uint32_t link_to(xprof_paths *paths, uint32_t from, uint32_t by, uint32_t to)
{
	paths->failed |= !xprof_store_add_word(paths->store, &paths->links, link_key(from, by), to + 1);
	return to;
}

static bool ends_with(const xprof_paths *paths, uint32_t path, uint32_t step)
{
	const xprof_step_kind kind = paths->steps[step].kind;

	return paths->items[path].step == step && paths->items[path].kind == XPROF_HOLDER_VARIABLE
		&& (kind == XPROF_STEP_PROPERTY || kind == XPROF_STEP_VARIABLE);
}

/*
 * The path that this step would repeat, or XPROF_NONE. A step may come twice with others between, since the second
 * time often means something else, as in `->items[*]->relations[*]->items[*]`.
 */
static uint32_t repeated(const xprof_paths *paths, uint32_t from, uint32_t step)
{
	uint32_t nearest = XPROF_NONE;

	for (uint32_t at = from; at != XPROF_TOP_PATH; at = paths->items[at].parent) {
		if (ends_with(paths, at, step)) {
			if (at == from || nearest != XPROF_NONE) {
				return at == from ? at : nearest;
			}
			nearest = at;
		}
	}
	return XPROF_NONE;
}

uint32_t xprof_paths_follow(xprof_paths *paths, uint32_t from, const xprof_step *step)
{
	const uint8_t length = paths->items[from].length;

	if (step->kind == XPROF_STEP_NONE || length >= XPROF_MAX_PATH_STEPS || from == paths->others) {
		return from;
	}
	const uint32_t number = step_number(paths, step);
	uint32_t to = linked(paths, from, number);

	if (to != XPROF_NONE) {
		return to;
	}
	to = repeated(paths, from, number);
	if (to == XPROF_NONE) {
		const xprof_holder_kind kind = number == ELEMENT_STEP ? XPROF_HOLDER_ELEMENTS : XPROF_HOLDER_VARIABLE;

		to = add(paths, (xprof_path){.parent = from, .step = number, .kind = kind, .length = length + 1});
	}
	return link_to(paths, from, number, to);
}

uint32_t xprof_paths_common(const xprof_paths *paths, uint32_t one, uint32_t other)
{
	while (one != other) {
		if (paths->items[one].depth > paths->items[other].depth) {
			one = paths->items[one].parent;
		} else {
			other = paths->items[other].parent;
		}
	}
	return one;
}

/* In a list that is held at both ends, every item is shared, and each by a longer route than the one before. */
static uint32_t without_repeats(const xprof_paths *paths, uint32_t scope, uint32_t route)
{
	const uint32_t step = paths->items[route].step;

	for (uint32_t at = route; at != scope && at != XPROF_TOP_PATH; at = xprof_paths_before(paths, at)) {
		route = ends_with(paths, at, step) ? at : route;
	}
	return route;
}

uint32_t xprof_paths_shared(xprof_paths *paths, uint32_t scope, uint32_t route)
{
	uint32_t to = linked(paths, scope, route | ROUTE_MARK);

	if (to != XPROF_NONE) {
		return to;
	}
	const bool is_shared = paths->items[route].kind == XPROF_HOLDER_SHARED;
	const uint32_t shortest = without_repeats(paths, scope, is_shared ? paths->items[route].route : route);

	to = linked(paths, scope, shortest | ROUTE_MARK);
	if (to == XPROF_NONE) {
		const uint8_t length = paths->items[shortest].length;

		to =
			add(paths, (xprof_path){.parent = scope, .route = shortest, .kind = XPROF_HOLDER_SHARED, .length = length});
		link_to(paths, scope, shortest | ROUTE_MARK, to);
	}
	return route == shortest ? to : link_to(paths, scope, route | ROUTE_MARK, to);
}
