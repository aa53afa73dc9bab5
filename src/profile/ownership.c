#include "src/profile/ownership.h"

#define RECENT_FILES 512

static xprof_package package_without_file(xprof_kind kind)
{
	if (kind == XPROF_KIND_MAIN || kind == XPROF_KIND_VIEW) {
		return XPROF_PACKAGE_APPLICATION;
	}
	const bool is_php = kind == XPROF_KIND_BUILTIN || xprof_kind_is_statement(kind) || kind == XPROF_KIND_WAIT
		|| kind == XPROF_KIND_GC || kind == XPROF_KIND_LIMIT;

	return is_php ? XPROF_PACKAGE_PHP : (xprof_package){0};
}

/* A statement's or a hook's file, where it has one, is that of some caller. */
static bool is_placed_by_file(const xprof_function *function)
{
	return function->file.length && (function->kind == XPROF_KIND_VIEW || !xprof_kind_is_named_frame(function->kind));
}

static void read_paths(const xprof_profile *profile, xprof_layout *layout, xprof_owner *owners)
{
	/* A file has many functions. By the hash of a path: the last function with such a one, plus one. */
	uint32_t recent[RECENT_FILES] = {0};

	for (uint32_t i = 0; i < profile->function_count; i++) {
		const xprof_function *function = &profile->functions[i];

		if (!is_placed_by_file(function)) {
			owners[i].package = package_without_file(function->kind);
			continue;
		}
		uint32_t *last = &recent[xprof_text_hash(function->file) % RECENT_FILES];
		const bool is_known = *last && xprof_text_equals(profile->functions[*last - 1].file, function->file);

		owners[i].package = is_known ? owners[*last - 1].package : xprof_package_of(layout, function->file);
		*last = i + 1;
	}
}

/* A named frame takes over the self cost of the function that it lies beneath, so it is in that function's package. */
static void place_named_frames(const xprof_profile *profile, xprof_owner *owners)
{
	for (uint32_t i = 1; i < profile->edge_count; i++) {
		const uint32_t caller = profile->edges[i].caller.function, callee = profile->edges[i].callee.function;

		if (xprof_kind_is_named_frame(profile->functions[callee].kind) && !owners[callee].package.prefix) {
			owners[callee].package = owners[caller].package;
		}
	}
}

/* Where PHP ran a script of WordPress's or the like, what is left in main() is not the application's. */
static void place_main(const xprof_profile *profile, xprof_owner *owners)
{
	for (uint32_t i = 1; i < profile->edge_count; i++) {
		const xprof_edge *edge = &profile->edges[i];

		if (edge->caller.function == XPROF_MAIN && profile->functions[edge->callee.function].kind == XPROF_KIND_FILE
			&& owners[edge->callee.function].package.origin == XPROF_ORIGIN_CORE
			&& edge->costs.of[XPROF_WT] > profile->edges[XPROF_MAIN].costs.of[XPROF_WT] / 2) {
			owners[XPROF_MAIN].package = owners[edge->callee.function].package;
		}
	}
}

/* A template that is plain PHP has a frame for its file, and its own beneath that. One of them is enough. */
static void disown_template_files(const xprof_profile *profile, xprof_owner *owners)
{
	for (uint32_t i = 1; i < profile->edge_count; i++) {
		const xprof_function *caller = &profile->functions[profile->edges[i].caller.function];
		const xprof_function *callee = &profile->functions[profile->edges[i].callee.function];

		if (caller->kind == XPROF_KIND_FILE && callee->kind == XPROF_KIND_VIEW
			&& xprof_text_equals(caller->file, callee->file)) {
			owners[profile->edges[i].caller.function].is_own = false;
		}
	}
}

static void mark_own(const xprof_profile *profile, xprof_owner *owners)
{
	bool has_views = false, has_own_functions = false;

	for (uint32_t i = 0; i < profile->function_count; i++) {
		const xprof_kind kind = profile->functions[i].kind;

		has_views |= kind == XPROF_KIND_VIEW;
		has_own_functions |= kind == XPROF_KIND_FUNCTION && owners[i].package.origin == XPROF_ORIGIN_OWN;
	}
	for (uint32_t i = 0; i < profile->function_count; i++) {
		const xprof_kind kind = profile->functions[i].kind;
		const xprof_origin origin = owners[i].package.origin;
		const bool is_code = kind == XPROF_KIND_MAIN || kind == XPROF_KIND_FUNCTION || kind == XPROF_KIND_FILE
			|| kind == XPROF_KIND_EVAL || kind == XPROF_KIND_VIEW;

		/* A template's frame has a better name than its compiled code. */
		const bool is_users = origin == XPROF_ORIGIN_OWN
			|| (origin == XPROF_ORIGIN_TEMPLATE && (!has_views || kind == XPROF_KIND_VIEW))
			|| (origin == XPROF_ORIGIN_PHAR && !has_own_functions);

		owners[i].is_own = is_code && is_users;
	}
}

xprof_owner *xprof_function_owners(const xprof_profile *profile, xprof_arena *arena)
{
	xprof_owner *owners = XPROF_ARENA_ARRAY(arena, profile->function_count, xprof_owner);
	xprof_layout layout = {0};

	if (owners) {
		/* The first reading learns the layout, so that the order of the functions does not matter. */
		read_paths(profile, &layout, owners);
		read_paths(profile, &layout, owners);
		place_named_frames(profile, owners);
		mark_own(profile, owners);
		disown_template_files(profile, owners);
		place_main(profile, owners);
	}
	return owners;
}
