#include "src/probes/rules/route.h"

#include "SAPI.h"
#include "src/base/settings.h"
#include "src/engine/code.h"
#include "src/engine/watch.h"
#include "src/probes/rules/names.h"
#include "src/probes/rules/set.h"

/*
 * A sampled request may be over before its first sample. So its route is also looked for among the live objects, when
 * it sends a header and when it ends. These limits keep that cheap in a program that has no route.
 */
#define MAX_OBJECTS 100000
#define MAX_HEADERS 32

typedef struct {
	xprof_text name;
	bool is_mixed;
	bool failed;
	unsigned headers_left;
	bool reads_objects;
	bool reads_calls; /* the hooks tell of ruled calls (watch.h), so there is no need to search */
} route_state;

ZEND_TLS route_state route;   /* of the recording */
ZEND_TLS route_state watched; /* of a request that is not recorded */

static int (*next_header_handler)(sapi_header_struct *header, sapi_header_op_enum op, sapi_headers_struct *headers);

static void note(xprof_text name)
{
	if (name.length && route.name.length) {
		route.is_mixed |= !xprof_text_equals(name, route.name);
	} else if (name.length) {
		route.failed |= !xprof_text_set(&route.name, name);
	}
}

void xprof_route_read_stack(const zend_execute_data *frame)
{
	const xprof_rule *outermost = NULL;
	xprof_rule_value value = {0};
	xprof_rule_mask seen = {0};

	for (; frame; frame = frame->prev_execute_data) {
		xprof_rule_mask rules = xprof_rule_set_routes(xprof_rule_set_match(frame));

		/* The same function again: what ran inside it was a sub-request, whether or not this one has a route. */
		if (xprof_mask_has_any(xprof_mask_and(rules, seen))) {
			outermost = NULL;
			route.reads_objects = false;
		}
		for (seen = xprof_mask_or(seen, rules); xprof_mask_has_any(rules);) {
			const xprof_rule *rule = xprof_rule_set_next(&rules);
			const xprof_rule_value found = xprof_rule_read_name(rule, frame);

			if (xprof_rule_has_value(found)) {
				outermost = rule;
				value = found;
				break;
			}
		}
	}
	if (outermost) {
		note(xprof_rule_name(outermost, value));
	}
}

static xprof_text name_in_objects(const xprof_rule *rule)
{
	const zend_class_entry *class =
		zend_hash_str_find_ptr_lc(EG(class_table), rule->callee.class.bytes, rule->callee.class.length);

	for (uint32_t id = 1; class && id < MIN(EG(objects_store).top, MAX_OBJECTS); id++) {
		zend_object *object = EG(objects_store).object_buckets[id];

		if (IS_OBJ_VALID(object) && object->ce == class && !(OBJ_FLAGS(object) & IS_OBJ_FREE_CALLED)) {
			/* A later object may be that of a sub-request. */
			return xprof_rule_name(rule, xprof_rule_read_object(rule, object));
		}
	}
	return (xprof_text){0};
}

static xprof_text name_in_any_object(void)
{
	const xprof_rule_list list = xprof_rule_table_of_objects();
	xprof_text name = {0};

	for (size_t i = 0; i < list.count && !name.length; i++) {
		name = name_in_objects(&list.rules[i]);
	}
	return name;
}

void xprof_route_look(void)
{
	xprof_route_read_stack(EG(current_execute_data));
	if (route.reads_objects && !route.name.length) {
		note(name_in_any_object());
	}
}

void xprof_route_look_last(void)
{
	xprof_route_look();
	route.reads_objects = false;
}

static void start_sampling(void)
{
	if (xprof_watch.is_on) {
		route.reads_calls = true;
		return;
	}
	/* In a worker, a route that objects have already is that of an earlier request. */
	route.reads_objects = !EG(current_execute_data) || !name_in_any_object().length;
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
	if (route.reads_calls) {
		read_current_stack();
	}
	if (watched.reads_calls) {
		on_watched(read_current_stack);
	}
}

void xprof_route_watch(xprof_text known)
{
	if (known.length) {
		xprof_text_set(&watched.name, known);
	} else if (EG(current_execute_data)) {
		on_watched(start_sampling);
	} else {
		watched = (route_state){.reads_objects = true, .headers_left = MAX_HEADERS};
	}
}

xprof_text xprof_route_watched(void)
{
	if (!watched.name.length && (watched.headers_left || watched.reads_objects)) {
		on_watched(xprof_route_look_last);
	}
	watched.headers_left = 0;
	return watched.name;
}

void xprof_route_unwatch(void)
{
	xprof_text_free(&watched.name);
	watched = (route_state){0};
}

static int on_header(sapi_header_struct *header, sapi_header_op_enum op, sapi_headers_struct *headers)
{
	if (route.headers_left && !route.name.length) {
		route.headers_left--;
		xprof_route_look();
	}
	if (watched.headers_left && !watched.name.length) {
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
	return route.is_mixed ? (xprof_text){0} : route.name;
}

void xprof_route_add_label(xprof_profile *profile)
{
	profile->failed |= route.failed;
	if (route.name.length && !route.is_mixed) {
		xprof_profile_label(profile, XPROF_TEXT("route"), route.name);
	}
}

void xprof_route_stop(void)
{
	xprof_text_free(&route.name);
	route = (route_state){0};
}
