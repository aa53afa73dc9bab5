#include "src/engine/rules.h"

#include "src/engine/delegation.h"
#include "src/engine/probe.h"
#include "src/engine/watch.h"
#include "src/probes/rules/builtins.h"
#include "src/probes/rules/names.h"
#include "src/probes/rules/route.h"
#include "src/probes/rules/set.h"
#include "src/probes/rules/worker.h"

/* How far out a part looks for the rest of its object's work. */
#define MAX_FRAMES_TO_WHOLE 200

static bool is_resumed(const zend_execute_data *frame)
{
	const zend_op_array *code = &frame->func->op_array;
	const zend_op *next = frame->opline;

	return (ZEND_CALL_INFO(frame) & ZEND_CALL_GENERATOR)
		&& !(next > code->opcodes && next < code->opcodes + code->last && next[-1].opcode == ZEND_GENERATOR_CREATE);
}

static bool is_on_same_object(const zend_execute_data *other, const zend_execute_data *frame)
{
	return other->func && other->func->common.scope == frame->func->common.scope && Z_TYPE(other->This) == IS_OBJECT
		&& Z_OBJ(other->This) == Z_OBJ(frame->This);
}

static bool is_inside_whole(const zend_execute_data *frame)
{
	int left = MAX_FRAMES_TO_WHOLE;

	for (const zend_execute_data *outer = frame->prev_execute_data; outer && left > 0;
		 outer = outer->prev_execute_data, left--) {
		if (is_on_same_object(outer, frame)) {
			return true;
		}
		for (const zend_generator *waiting = xprof_delegation_start(outer);
			 waiting && waiting->node.parent && waiting->execute_data && left > 0;
			 waiting = waiting->node.parent, left--) {
			if (is_on_same_object(waiting->execute_data, frame)) {
				return true;
			}
		}
	}
	return false;
}

/* Notes the route, and returns the rules for frames. */
static xprof_rule_mask match(const zend_execute_data *frame, bool is_on_stack)
{
	const xprof_rule_mask rules =
		xprof_recorder_has(XPROF_FLAG_FRAMEWORK) ? xprof_rule_set_match(frame) : (xprof_rule_mask){0};

	if (is_on_stack && xprof_mask_has_any(xprof_rule_set_only(XPROF_FOR_ROUTES, rules))) {
		xprof_route_read_stack(frame);
	}
	return xprof_rule_set_only(XPROF_FOR_FRAMES, rules);
}

/* The first rule that gives a name decides. */
static xprof_symbol find_symbol(xprof_rule_mask rules, const zend_execute_data *frame, const xprof_rule **rule)
{
	xprof_symbol symbol = XPROF_NO_FRAME;

	while (xprof_mask_has_any(rules) && symbol == XPROF_NO_FRAME) {
		*rule = xprof_rule_set_next(&rules);
		symbol = xprof_rule_symbol(*rule, frame);
	}
	return symbol;
}

bool xprof_rules_open(const zend_execute_data *frame)
{
	const xprof_rule_mask rules = match(frame, true);
	const xprof_rule *rule;

	if (!xprof_mask_has_any(rules)) {
		return false;
	}
	const xprof_code code = xprof_code_of_symbol(find_symbol(rules, frame, &rule));

	if (is_resumed(frame) || (rule->is_part && is_inside_whole(frame))) {
		xprof_recorder_reopen(code);
	} else {
		xprof_recorder_open(code);
	}
	return true;
}

bool xprof_rules_have_frame(const zend_execute_data *frame)
{
	return xprof_mask_has_any(match(frame, false));
}

xprof_symbol xprof_rules_inspect(const zend_execute_data *frame)
{
	const xprof_rule *rule;

	/* A generator that waits in a `yield from` has no valid link to its caller. */
	return find_symbol(match(frame, !(ZEND_CALL_INFO(frame) & ZEND_CALL_GENERATOR)), frame, &rule);
}

static void install(void)
{
	xprof_rule_table_install();
	xprof_route_install();
	xprof_runtime_builtins_install();
}

/* Whether a framework has been loaded that may already have served a request, so that its objects say nothing. */
static bool is_in_server(void)
{
	const xprof_rule_list list = xprof_rule_table_of_objects();

	for (size_t i = 0; xprof_worker_is_possible() && i < list.count; i++) {
		const xprof_text class = list.rules[i].callee.class;

		if (zend_hash_str_find_ptr_lc(EG(class_table), class.bytes, class.length)) {
			return true;
		}
	}
	return false;
}

static bool start(const xprof_engine_config *config)
{
	if (!xprof_loaded_make_set(config->frame_rules)) {
		return false;
	}
	/* A statement is no repeat of one in another job. */
	if ((xprof_recorder_has(XPROF_FLAG_SAMPLE) && is_in_server())
		|| (xprof_recorder_has(XPROF_FLAG_IO) && xprof_worker_is_possible() && xprof_worker_has_users_rules())) {
		xprof_watch_switch(true);
	}
	xprof_route_start();
	return true;
}

static void finish(xprof_profile *profile)
{
	xprof_route_add_label(profile);
	xprof_rule_names_add_notes(profile);
}

static void stop(void)
{
	xprof_route_stop();
	xprof_rule_names_free();
	xprof_worker_release_rules();
}

const xprof_probe xprof_rules_probe = {
	.flags = XPROF_FLAG_FRAMEWORK,
	.install = install,
	.uninstall = xprof_route_uninstall,
	.start = start,
	.before_teardown = xprof_route_look_last,
	.catch_up = xprof_route_look,
	.finish = finish,
	.stop = stop,
};
