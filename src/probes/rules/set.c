#include "src/probes/rules/set.h"

#include "src/engine/code.h"
#include "src/engine/rules.h"

#define RULED_CLASS_SLOTS 64
#define INITIALS 32

typedef struct {
	const zend_class_entry *class;
	xprof_rule_mask rules;
} ruled_class;

typedef struct {
	xprof_unruled_table unruled;
	ruled_class ruled_classes[RULED_CLASS_SLOTS];

	xprof_rule_mask by_initial[INITIALS]; /* those of methods, by their class's first letter */
	xprof_rule_mask of_functions;
	xprof_rule_mask of_files;
	xprof_rule_mask of_files_anywhere; /* those of them that name no caller */
	uint64_t includer_lengths;         /* a bit for the length of each function's name that the others may name */
	xprof_rule_mask of_closures;       /* these are also among those of methods */
	xprof_rule_mask by_use[XPROF_RULE_USES];
	size_t runtime_count;

	uint32_t count;
	const xprof_rule *rules[XPROF_MAX_RULES];
	xprof_rule *user_rules;
	xprof_text user_rows; /* a copy, as the setting may change */
} rule_set;

XPROF_SHARED_TLS xprof_unruled_table *xprof_unruled;

ZEND_TLS rule_set *set;

/* Is the same for a capital and its small letter. */
static size_t initial_of(const char *name)
{
	return (unsigned char) name[0] % INITIALS;
}

static uint64_t bit_of_length(size_t length)
{
	return UINT64_C(1) << length % 64;
}

static void add_file_rule(const xprof_target *caller, uint32_t index)
{
	xprof_mask_add(&set->of_files, index);
	if (!caller->type) {
		xprof_mask_add(&set->of_files_anywhere, index);
	} else if (caller->type == XPROF_TARGET_CLOSURE || xprof_text_has(caller->name, '*')) {
		set->includer_lengths = UINT64_MAX;
	} else if (caller->type == XPROF_TARGET_FUNCTION) {
		set->includer_lengths |= bit_of_length(caller->name.length);
	}
}

static void add(const xprof_rule *rule)
{
	const uint32_t index = set->count++;
	const xprof_text class = rule->callee.class;
	const xprof_rule_use use = rule->is_route ? XPROF_FOR_ROUTES : XPROF_FOR_FRAMES;

	set->rules[index] = rule;
	xprof_mask_add(&set->by_use[rule->type || rule->row ? XPROF_FOR_WORKERS : use], index);
	if (rule->callee.type == XPROF_TARGET_CLOSURE) {
		xprof_mask_add(&set->of_closures, index);
	}
	if (rule->callee.type == XPROF_TARGET_FILE) {
		add_file_rule(&rule->caller, index);
	} else if (!class.length) {
		xprof_mask_add(&set->of_functions, index);
	} else if (class.bytes[0] != '*') {
		xprof_mask_add(&set->by_initial[initial_of(class.bytes)], index);
	} else {
		for (size_t i = 0; i < INITIALS; i++) {
			xprof_mask_add(&set->by_initial[i], index);
		}
	}
}

static bool add_user_rules(xprof_text rows)
{
	set->user_rules = malloc(XPROF_MAX_USER_RULES * sizeof(xprof_rule));
	if (!set->user_rules || !xprof_text_set(&set->user_rows, rows)) {
		return false;
	}
	for (xprof_text rest = set->user_rows, row;
		 set->count < XPROF_MAX_USER_RULES && xprof_rule_next_row(&rest, &row);) {
		if (xprof_rule_parse(row, &set->user_rules[set->count], &(xprof_error){0})) {
			set->user_rules[set->count].is_users = true;
			add(&set->user_rules[set->count]);
		}
	}
	return true;
}

bool xprof_rule_set_start(xprof_text user_rows, xprof_rule_list of_runtimes)
{
	const xprof_rule_list built_in = xprof_rule_table_of_calls();

	if (xprof_unruled && set->runtime_count == of_runtimes.count && xprof_text_equals(set->user_rows, user_rows)) {
		return true;
	}
	xprof_rule_set_stop();
	set = calloc(1, sizeof(rule_set));
	if (!set || (user_rows.length && !add_user_rules(user_rows))) {
		return false;
	}
	for (size_t i = 0; i < built_in.count; i++) {
		add(&built_in.rules[i]);
	}
	for (; set->runtime_count < of_runtimes.count; set->runtime_count++) {
		add(&of_runtimes.rules[set->runtime_count]);
	}
	/* An empty slot 0 would say that plain functions have no rule. */
	set->unruled.addresses[0] = xprof_mask_has_any(set->of_functions) ? zend_standard_class_def : NULL;
	xprof_unruled = &set->unruled;
	return true;
}

void xprof_rule_set_stop(void)
{
	if (set) {
		free(set->user_rules);
		xprof_text_free(&set->user_rows);
		free(set);
	}
	set = NULL;
	xprof_unruled = NULL;
}

const xprof_rule *xprof_rule_set_next(xprof_rule_mask *rules)
{
	const int index = xprof_mask_take(rules);

	return index < 0 ? NULL : set->rules[index];
}

/* The set may be missing if the mask is empty. */
xprof_rule_mask xprof_rule_set_only(xprof_rule_use use, xprof_rule_mask rules)
{
	return xprof_mask_has_any(rules) ? xprof_mask_and(rules, set->by_use[use]) : rules;
}

static xprof_rule_mask compare_class(const zend_class_entry *class)
{
	xprof_rule_mask rest = set->by_initial[initial_of(ZSTR_VAL(class->name))], found = {0};

	for (int index; (index = xprof_mask_take(&rest)) >= 0;) {
		if (xprof_rule_pattern_fits(set->rules[index]->callee.class, xprof_text_of_zstr(class->name))) {
			xprof_mask_add(&found, (uint32_t) index);
		}
	}
	return found;
}

static xprof_rule_mask rules_of_class(const zend_class_entry *class)
{
	ruled_class *ruled = &set->ruled_classes[xprof_rule_slot_of(class, RULED_CLASS_SLOTS)];

	if (class && ruled->class == class) {
		return ruled->rules;
	}
	const xprof_rule_mask rules = class ? compare_class(class) : set->of_functions;

	/* Two busy classes that took a slot from each other would be compared on every call. */
	if (xprof_mask_has_any(rules) || *xprof_unruled_slot(class) || !xprof_rule_slot_of(class, XPROF_UNRULED_SLOTS)) {
		*ruled = (ruled_class){class, rules};
	} else {
		*xprof_unruled_slot(class) = class;
	}
	return rules;
}

/* An autoloader includes hundreds of files in each request. */
static xprof_rule_mask rules_of_file(const zend_execute_data *frame)
{
	const zend_execute_data *caller = frame->prev_execute_data;
	const zend_string *name = caller && caller->func ? caller->func->common.function_name : NULL;

	return name && !(set->includer_lengths & bit_of_length(ZSTR_LEN(name))) ? set->of_files_anywhere : set->of_files;
}

static zend_always_inline bool is_file_named(const zend_function *function, xprof_text name)
{
	if (function->common.function_name || function->type == ZEND_EVAL_CODE) {
		return false;
	}
	const xprof_text path = xprof_text_of_zstr(name.length ? function->op_array.filename : NULL);

	return !name.length
		|| (path.length > name.length && xprof_text_ends_with(path, name)
			&& IS_SLASH(path.bytes[path.length - name.length - 1]));
}

/* All but its class. */
static zend_always_inline bool has_name_of(const xprof_target *target, const zend_function *function)
{
	if (target->type == XPROF_TARGET_FILE) {
		return is_file_named(function, target->name);
	}
	if (xprof_function_is_closure(function) || target->type == XPROF_TARGET_CLOSURE) {
		return xprof_function_is_closure(function) && target->type == XPROF_TARGET_CLOSURE;
	}
	return xprof_rule_pattern_fits(target->name, xprof_text_of_zstr(function->common.function_name));
}

bool xprof_rule_is_called_by(const zend_execute_data *frame, const xprof_target *target)
{
	/* A generator's caller is whoever resumed it last, and may be gone. */
	const zend_execute_data *caller = ZEND_CALL_INFO(frame) & ZEND_CALL_GENERATOR ? NULL : frame->prev_execute_data;
	const zend_function *function = caller ? caller->func : NULL;

	if (!function || (!function->common.function_name && !ZEND_USER_CODE(function->type))
		|| !has_name_of(target, function)) {
		return false;
	}
	const zend_class_entry *class = function->common.scope;

	return target->type == XPROF_TARGET_FILE
		|| xprof_rule_pattern_fits(target->class, xprof_text_of_zstr(class ? class->name : NULL));
}

/* For a call that matched nothing. `has_rule` says that it would have, from another caller. */
static void remember_unruled(const zend_execute_data *frame, bool has_rule)
{
	const zend_function *function = frame->func;

	if (xprof_function_is_closure(function)) {
		const xprof_closure_call call = xprof_closure_call_of(frame);

		if (!call.caller || xprof_function_lasts(call.caller)) {
			*xprof_unruled_pair(call) = call;
		}
	} else if (!has_rule && xprof_user_function_lasts(function) && xprof_rules_may_match(function)) {
		*xprof_unruled_slot(function) = function;
	}
}

xprof_rule_mask xprof_rule_set_match(const zend_execute_data *frame)
{
	const zend_function *function = frame->func;
	xprof_rule_mask found = {0};
	bool has_rule = false;

	if (!function || !xprof_rules_apply_to(frame)) {
		return found;
	}
	xprof_rule_mask rest =
		function->common.function_name ? rules_of_class(function->common.scope) : rules_of_file(frame);

	if (xprof_function_is_closure(function)) {
		rest = xprof_mask_and(rest, set->of_closures);
	}
	if (function->common.fn_flags & ZEND_ACC_CALL_VIA_TRAMPOLINE) {
		return found;
	}
	for (int index; (index = xprof_mask_take(&rest)) >= 0;) {
		const xprof_rule *rule = set->rules[index];

		if (has_name_of(&rule->callee, function)) {
			has_rule = true;
			if (!rule->caller.type
				|| (xprof_rule_is_called_by(frame, &rule->caller)
					&& ZEND_USER_CODE(frame->prev_execute_data->func->type))) {
				xprof_mask_add(&found, (uint32_t) index);
			}
		}
	}
	if (!xprof_mask_has_any(found)) {
		remember_unruled(frame, has_rule);
	}
	return found;
}
