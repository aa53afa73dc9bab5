#include "src/probes/holders/describe.h"

#include "src/base/compat.h"
#include "src/engine/code.h"

/* Smaller paths than these count in their ancestors. */
#define MAX_HOLDERS 5000

typedef struct {
	const xprof_paths *paths;
	xprof_buffer step, owner, type, also;
} texts;

static void append(xprof_buffer *out, const char *string)
{
	xprof_buffer_append(out, xprof_text_of(string));
}

static void append_class(xprof_buffer *out, const zend_class_entry *class, const char *suffix)
{
	xprof_function named;

	if (class) {
		out->failed |= !xprof_name_class(xprof_code_namer(), class, &named);
		xprof_buffer_append(out, named.name);
		append(out, suffix);
	}
}

static void append_variable(xprof_buffer *out, const xprof_step *step)
{
	xprof_function named = {.name = XPROF_TEXT(XPROF_MAIN_NAME)};

	out->failed |= step->function && !xprof_name_function(xprof_code_namer(), step->function, &named);
	xprof_buffer_append(out, named.name);
	append(out, step->function && !xprof_function_is_closure(step->function) ? "()::" : "::");
	append(out, step->name[0] == '{' ? "" : "$");
}

static void append_step(xprof_buffer *out, const xprof_step *step, bool is_first)
{
	static const struct {
		const char *start;
		const char *after_class; /* NULL if the class is not shown */
	} forms[] = {
		[XPROF_STEP_ELEMENT] = {"[*]", NULL},
		[XPROF_STEP_GLOBAL] = {"$", NULL},
		[XPROF_STEP_STATIC] = {"", "::$"},
		[XPROF_STEP_CONSTANT] = {"", "::"},
		[XPROF_STEP_PROPERTY] = {"->", NULL},
		[XPROF_STEP_INSTANCE] = {"->{", "}"},
	};

	append(out, forms[step->kind].start);
	if (forms[step->kind].after_class) {
		append_class(out, step->class, forms[step->kind].after_class);
	} else if (step->kind == XPROF_STEP_VARIABLE) {
		append(out, is_first ? "" : "->");
		append_variable(out, step);
	}
	append(out, step->name);
}

/* The steps that lead to a path from one that it begins with. */
static void append_steps(xprof_buffer *out, const xprof_paths *paths, uint32_t from, uint32_t to)
{
	uint32_t chain[XPROF_MAX_PATH_STEPS], length = 0;

	for (uint32_t at = to; at != from && at != XPROF_TOP_PATH && length < XPROF_COUNT_OF(chain);
		 at = xprof_paths_before(paths, at)) {
		if (paths->items[at].kind != XPROF_HOLDER_SHARED) {
			chain[length++] = at;
		}
	}
	while (length--) {
		const xprof_path *path = &paths->items[chain[length]];

		append_step(out, &paths->steps[path->step], path->parent == XPROF_TOP_PATH);
	}
}

/* A lead of half the votes proves a majority. */
static void append_type(xprof_buffer *out, const xprof_path *path)
{
	const uintptr_t type = path->type.choice;

	if (!path->values || path->type.lead * 2 < path->values) {
		return;
	}
	if (type > IS_REFERENCE) {
		append_class(out, (const zend_class_entry *) type, "");
	} else {
		append(out, type == IS_ARRAY ? "array" : type == IS_STRING ? "string" : "resource");
	}
}

static uint32_t add_holder(xprof_holders **holders, texts *made, uint32_t index, uint32_t parent)
{
	const xprof_paths *paths = made->paths;
	const xprof_path *path = &paths->items[index];
	const xprof_step *last = &paths->steps[paths->items[path->kind == XPROF_HOLDER_SHARED ? path->route : index].step];

	made->step.length = made->owner.length = made->type.length = made->also.length = 0;
	append_steps(&made->step, paths, path->parent, index);
	append_class(&made->owner, last->kind == XPROF_STEP_PROPERTY ? last->class : NULL, "");
	append_type(&made->type, path);
	append_steps(&made->also, paths, XPROF_TOP_PATH, path->also);
	if (made->step.failed || made->owner.failed || made->type.failed || made->also.failed) {
		return XPROF_NONE;
	}
	return xprof_holders_add(holders,
		&(xprof_holder){
			.parent = parent,
			.kind = path->kind,
			.step = xprof_buffer_text(&made->step),
			.owner = xprof_buffer_text(&made->owner),
			.type = xprof_buffer_text(&made->type),
			.also = xprof_buffer_text(&made->also),
			.bytes = (int64_t) path->bytes,
			.objects = (int64_t) path->objects,
			.values = (int64_t) path->values,
			.allocator = path->allocator.choice ? (uint32_t) path->allocator.choice : XPROF_NONE,
		});
}

static uint32_t count_from(const xprof_paths *paths, uint64_t bytes)
{
	uint32_t count = 0;

	for (uint32_t i = 1; i < paths->count; i++) {
		count += paths->items[i].bytes >= bytes;
	}
	return count;
}

/* Makes the figures inclusive, and returns the size that a path needs to be listed. */
static uint64_t sum_up(xprof_paths *paths)
{
	uint64_t least_bytes = 1;

	for (uint32_t i = paths->count; i-- > 1;) {
		paths->items[paths->items[i].parent].bytes += paths->items[i].bytes;
		paths->items[paths->items[i].parent].objects += paths->items[i].objects;
	}
	while (count_from(paths, least_bytes) > MAX_HOLDERS) {
		least_bytes *= 2;
	}
	for (uint32_t i = paths->others + 1; i < paths->count; i++) {
		const xprof_path *path = &paths->items[i];

		if (path->parent == XPROF_TOP_PATH && path->bytes < least_bytes) {
			paths->items[paths->others].bytes += path->bytes;
			paths->items[paths->others].objects += path->objects;
		}
	}
	return least_bytes;
}

xprof_holders *xprof_paths_describe(xprof_paths *paths)
{
	const uint64_t least_bytes = sum_up(paths);
	uint32_t *places = malloc(paths->count * sizeof(uint32_t));
	xprof_holders *holders = NULL;
	texts made = {.paths = paths};
	bool done = places != NULL;

	for (uint32_t i = 1; done && i < paths->count; i++) {
		const xprof_path *path = &paths->items[i];

		if (path->bytes >= (i == paths->others ? 1 : least_bytes)) {
			places[i] =
				add_holder(&holders, &made, i, path->parent == XPROF_TOP_PATH ? XPROF_NONE : places[path->parent]);
			done = places[i] != XPROF_NONE;
		}
	}
	free(places);
	xprof_buffer_free(&made.step);
	xprof_buffer_free(&made.owner);
	xprof_buffer_free(&made.type);
	xprof_buffer_free(&made.also);
	if (!done) {
		xprof_holders_free(holders);
	}
	return done ? holders : NULL;
}

void xprof_paths_name_pinning(const xprof_paths *paths, xprof_buffer *name)
{
	const size_t reserved = zend_memory_usage(true), spare = reserved - zend_memory_usage(false);

	for (uint32_t i = 1; i < paths->count && spare > reserved / 4; i++) {
		if (paths->items[i].spare_bytes > (int64_t) (spare / 2)) {
			append_steps(name, paths, XPROF_TOP_PATH, i);
			return;
		}
	}
}
