#include "src/probes/rules/route.h"

#include "SAPI.h"
#include "src/base/settings.h"
#include "src/engine/code.h"
#include "src/engine/tasks.h"
#include "src/engine/watch.h"
#include "src/probes/rules/names.h"
#include "src/probes/rules/set.h"
#include "src/record/absence.h"

/*
 * A sampled request may be over before its first sample. So its route is also looked for among the live objects, when
 * it sends a header and when it ends. These limits keep that cheap in a program that has no route.
 */
#define MAX_OBJECTS 100000
#define MAX_HEADERS 32

/* Who has named the route. A later one wins. */
typedef enum {
	BY_FRAMEWORK,
	BY_ENDPOINT,
	BY_USER,
	NAMERS
} namer;

typedef struct xprof_route_state {
	xprof_text names[NAMERS];
	bool is_mixed[NAMERS];
	bool failed;
	unsigned headers_left;
	bool reads_objects;
	bool reads_calls; /* the hooks tell of ruled calls (watch.h), so there is no need to search */
} route_state;

ZEND_TLS route_state route;   /* of the recording */
ZEND_TLS route_state watched; /* of a request that is not recorded */

static int (*next_header_handler)(sapi_header_struct *header, sapi_header_op_enum op, sapi_headers_struct *headers);

static namer namer_of(const xprof_rule *rule)
{
	return rule->is_users ? BY_USER : rule->endpoint ? BY_ENDPOINT : BY_FRAMEWORK;
}

static xprof_text name_of(const route_state *state)
{
	const bool has_endpoint = state->names[BY_ENDPOINT].length && !state->is_mixed[BY_FRAMEWORK];
	const namer by = state->names[BY_USER].length ? BY_USER : has_endpoint ? BY_ENDPOINT : BY_FRAMEWORK;

	return state->is_mixed[by] ? (xprof_text){0} : state->names[by];
}

static void forget(route_state *state)
{
	for (int by = 0; by < NAMERS; by++) {
		xprof_text_free(&state->names[by]);
	}
	*state = (route_state){0};
}

/* A request may serve several endpoints, as when one REST route asks another. It goes by the first. */
static bool wants_endpoint(const route_state *state, const xprof_rule *rule)
{
	return !state->names[BY_ENDPOINT].length
		&& (!rule->needs_own_route || xprof_text_is(state->names[BY_FRAMEWORK], rule->endpoint));
}

static void note(const xprof_rule *rule, xprof_rule_value value)
{
	const namer by = namer_of(rule);
	const xprof_text name =
		by != BY_ENDPOINT || wants_endpoint(&route, rule) ? xprof_rule_name(rule, value) : XPROF_TEXT("");

	if (name.length && route.names[by].length) {
		route.is_mixed[by] |= !xprof_text_equals(name, route.names[by]);
	} else if (name.length) {
		route.failed |= !xprof_text_set(&route.names[by], name);
	}
}

void xprof_route_read_stack(const zend_execute_data *top)
{
	const xprof_rule *outermost[NAMERS] = {0};
	xprof_rule_value values[NAMERS];
	xprof_rule_mask seen = {0};
	const zend_execute_data *outer = xprof_task_outer_frame();

	for (const zend_execute_data *frame = top; frame && frame != outer; frame = frame->prev_execute_data) {
		xprof_rule_mask rules = xprof_rule_set_only(XPROF_FOR_ROUTES, xprof_rule_set_match(frame));
		const bool is_repeat = xprof_mask_has_any(xprof_mask_and(rules, seen));
		bool is_named[NAMERS] = {0}, has_only_endpoints = xprof_mask_has_any(rules);

		for (seen = xprof_mask_or(seen, rules); xprof_mask_has_any(rules);) {
			const xprof_rule *rule = xprof_rule_set_next(&rules);
			const namer by = namer_of(rule);
			const xprof_rule_value found = xprof_rule_read_name(rule, frame);

			has_only_endpoints &= by == BY_ENDPOINT;
			if (by == BY_ENDPOINT && has_only_endpoints && frame == top) {
				note(rule, found);
			} else if (!is_named[by] && xprof_rule_has_value(found)) {
				is_named[by] = true;
				outermost[by] = rule;
				values[by] = found;
			}
		}
		/* Such a rule may match each of WordPress's actions, which must not cost a walk of the stack. */
		if (has_only_endpoints && frame == top) {
			return;
		}
		/* The same function again: what ran inside it was a sub-request, whether or not this one has a route. */
		for (int by = 0; by < NAMERS && is_repeat && !has_only_endpoints; by++) {
			outermost[by] = is_named[by] ? outermost[by] : NULL;
			route.reads_objects = false;
		}
	}
	for (int by = 0; by < NAMERS; by++) {
		if (outermost[by]) {
			note(outermost[by], values[by]);
		}
	}
}

static xprof_rule_value value_in_objects(const xprof_rule *rule)
{
	const zend_class_entry *class =
		zend_hash_str_find_ptr_lc(EG(class_table), rule->callee.class.bytes, rule->callee.class.length);

	for (uint32_t id = 1; class && id < MIN(EG(objects_store).top, MAX_OBJECTS); id++) {
		zend_object *object = EG(objects_store).object_buckets[id];

		if (IS_OBJ_VALID(object) && object->ce == class && !(OBJ_FLAGS(object) & IS_OBJ_FREE_CALLED)) {
			/* A later object may be that of a sub-request. */
			return xprof_rule_read_object(rule, object);
		}
	}
	return (xprof_rule_value){0};
}

static void read_objects(void)
{
	const xprof_rule_list list = xprof_rule_table_of_objects();

	for (const xprof_rule *rule = list.rules; rule < list.rules + list.count; rule++) {
		if (rule->endpoint ? wants_endpoint(&route, rule) : !route.names[BY_FRAMEWORK].length) {
			note(rule, value_in_objects(rule));
		}
	}
}

/* Whether a later header may tell more. */
static bool is_incomplete(const route_state *state)
{
	const xprof_rule_list list = xprof_rule_table_of_objects();
	bool lacks_name = !state->names[BY_FRAMEWORK].length;

	for (const xprof_rule *rule = list.rules; rule < list.rules + list.count; rule++) {
		lacks_name |= rule->needs_own_route && wants_endpoint(state, rule);
	}
	return lacks_name;
}

void xprof_route_look(void)
{
	xprof_route_read_stack(EG(current_execute_data));
	if (route.reads_objects) {
		read_objects();
	}
}

void xprof_route_look_last(void)
{
	xprof_route_look();
	route.reads_objects = false;
}

static bool objects_have_route(void)
{
	const xprof_rule_list list = xprof_rule_table_of_objects();
	bool has_route = false;

	for (const xprof_rule *rule = list.rules; rule < list.rules + list.count && !has_route; rule++) {
		has_route = xprof_rule_name(rule, value_in_objects(rule)).length > 0;
	}
	return has_route;
}

static void start_sampling(void)
{
	if (xprof_watch.is_on) {
		route.reads_calls = true;
		return;
	}
	/* In a worker, a route that objects have already is that of an earlier request, or of one that overlaps. */
	route.reads_objects = !EG(current_execute_data) || (!xprof_task_now && !objects_have_route());
	route.headers_left = MAX_HEADERS;
}

/* Has the function work on the watched route. Rules are set up only for the moment, so that calls cost nothing. */
static void on_watched(void (*function)(void))
{
	const route_state of_recording = route;
	const bool has_rules = xprof_unruled != NULL;

	if (has_rules || xprof_rule_set_start(xprof_text_of(XPROF_SETTING(frames)), (xprof_rule_list){0})) {
		route = watched;
		function();
		watched = route;
		route = of_recording;
	}
	if (!xprof_recorder_has(XPROF_FLAG_FRAMEWORK)) {
		xprof_namer_free(xprof_code_namer());
		xprof_rule_names_free();
	}
	if (!has_rules) {
		xprof_rule_set_stop();
	}
}

static void read_current_stack(void)
{
	xprof_route_read_stack(EG(current_execute_data));
}

void xprof_route_on_call(void)
{
	if (route.reads_calls && !xprof_recorder_is_away()) {
		read_current_stack();
	}
	if (watched.reads_calls) {
		on_watched(read_current_stack);
	}
}

void xprof_route_watch(xprof_text known)
{
	if (known.length) {
		xprof_text_set(&watched.names[BY_USER], known);
	} else if (EG(current_execute_data)) {
		on_watched(start_sampling);
	} else {
		watched = (route_state){.reads_objects = true, .headers_left = MAX_HEADERS};
	}
}

xprof_text xprof_route_watched(void)
{
	if (watched.headers_left || watched.reads_objects) {
		on_watched(xprof_route_look_last);
	}
	watched.headers_left = 0;
	return name_of(&watched);
}

struct xprof_route_state *xprof_route_park(void)
{
	route_state *parked = malloc(sizeof(route_state));

	if (parked) {
		*parked = watched;
		watched = (route_state){0};
	}
	forget(&watched);
	return parked;
}

void xprof_route_unpark(struct xprof_route_state *parked)
{
	watched = parked ? *parked : (route_state){0};
	free(parked);
}

void xprof_route_unwatch(void)
{
	forget(&watched);
}

static int on_header(sapi_header_struct *header, sapi_header_op_enum op, sapi_headers_struct *headers)
{
	if (route.headers_left && is_incomplete(&route) && !xprof_recorder_is_away()) {
		route.headers_left--;
		xprof_route_look();
	}
	if (watched.headers_left && is_incomplete(&watched)) {
		watched.headers_left--;
		on_watched(xprof_route_look);
	}
	return next_header_handler ? next_header_handler(header, op, headers) : SAPI_HEADER_ADD;
}

void xprof_route_install(void)
{
	next_header_handler = sapi_module.header_handler;
	sapi_module.header_handler = on_header;
}

void xprof_route_uninstall(void)
{
	if (sapi_module.header_handler == on_header) {
		sapi_module.header_handler = next_header_handler;
	}
}

void xprof_route_start(void)
{
	xprof_route_read_stack(EG(current_execute_data));
	if (xprof_recorder_has(XPROF_FLAG_SAMPLE)) {
		start_sampling();
	}
}

xprof_text xprof_route_of_recording(void)
{
	if (xprof_recorder_has(XPROF_FLAG_FRAMEWORK)) {
		xprof_route_look();
	}
	return name_of(&route);
}

void xprof_route_add_label(xprof_profile *profile)
{
	profile->failed |= route.failed;
	if (name_of(&route).length) {
		xprof_profile_label(profile, XPROF_TEXT("route"), name_of(&route));
	}
}

void xprof_route_stop(void)
{
	forget(&route);
}
