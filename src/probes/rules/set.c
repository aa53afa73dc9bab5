#include "src/probes/rules/set.h"

#include "Zend/zend_bitset.h"
#include "src/engine/code.h"
#include "src/engine/rules.h"

#define RULED_CLASS_SLOTS 64
#define INITIALS 32

static_assert(XPROF_MAX_USER_RULES + XPROF_MAX_BUILT_IN_RULES <= 8 * sizeof(xprof_rule_mask), "a bit for each rule");

typedef struct {
	const zend_class_entry *class;
	xprof_rule_mask rules;
} ruled_class;

typedef struct {
	const void *unruled[XPROF_UNRULED_SLOTS];
	ruled_class ruled_classes[RULED_CLASS_SLOTS];

	xprof_rule_mask by_initial[INITIALS]; /* those of methods, by their class's first letter */
	xprof_rule_mask of_functions;
	xprof_rule_mask of_files;
	xprof_rule_mask of_closures; /* these are also among those of methods */
	xprof_rule_mask routes;

	uint32_t count;
	const xprof_rule *rules[XPROF_MAX_USER_RULES + XPROF_MAX_BUILT_IN_RULES];
	xprof_rule *user_rules;
	xprof_text user_rows; /* a copy, as the setting may change */
} rule_set;

XPROF_SHARED_TLS const void **xprof_unruled;

ZEND_TLS rule_set *set;

/* Is the same for a capital and its small letter. */
static size_t initial_of(const char *name)
{
	return (unsigned char) name[0] % INITIALS;
}

static void add(const xprof_rule *rule)
{
	const xprof_rule_mask bit = (xprof_rule_mask) 1 << set->count;
	const xprof_text class = rule->callee.class;

	set->rules[set->count++] = rule;
	set->routes |= rule->is_route ? bit : 0;
	set->of_closures |= rule->callee.type == XPROF_TARGET_CLOSURE ? bit : 0;
	if (rule->callee.type == XPROF_TARGET_FILE) {
		set->of_files |= bit;
	} else if (!class.length) {
		set->of_functions |= bit;
	} else if (class.bytes[0] != '*') {
		set->by_initial[initial_of(class.bytes)] |= bit;
	} else {
		for (size_t i = 0; i < INITIALS; i++) {
			set->by_initial[i] |= bit;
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
			add(&set->user_rules[set->count]);
		}
	}
	return true;
}

bool xprof_rule_set_start(xprof_text user_rows)
{
	const xprof_rule_list built_in = xprof_rule_table_of_calls();

	set = calloc(1, sizeof(rule_set));
	if (!set || (user_rows.length && !add_user_rules(user_rows))) {
		return false;
	}
	for (size_t i = 0; i < built_in.count; i++) {
		add(&built_in.rules[i]);
	}
	/* An empty slot 0 would say that plain functions have no rule. */
	set->unruled[0] = set->of_functions ? zend_standard_class_def : NULL;
	xprof_unruled = set->unruled;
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
	if (!*rules) {
		return NULL;
	}
	/* PHP counts zeros in a word that has 32 bits on some machines. */
	const uint32_t low = (uint32_t) *rules;
	const int index = low ? zend_ulong_ntz(low) : 32 + zend_ulong_ntz((uint32_t) (*rules >> 32));

	*rules &= *rules - 1;
	return set->rules[index];
}

xprof_rule_mask xprof_rule_set_routes(xprof_rule_mask rules)
{
	return rules & set->routes;
}

static xprof_rule_mask first_of(xprof_rule_mask rules)
{
	return rules & ~(rules - 1);
}

static xprof_rule_mask compare_class(const zend_class_entry *class)
{
	xprof_rule_mask found = 0;

	for (xprof_rule_mask rest = set->by_initial[initial_of(ZSTR_VAL(class->name))]; rest;) {
		const xprof_rule_mask bit = first_of(rest);

		found |= xprof_rule_pattern_fits(xprof_rule_set_next(&rest)->callee.class, xprof_text_of_zstr(class->name))
			? bit
			: 0;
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

	if (rules) {
		*ruled = (ruled_class){class, rules};
	} else {
		set->unruled[xprof_rule_slot_of(class, XPROF_UNRULED_SLOTS)] = class;
	}
	return rules;
}

static bool is_file_named(const zend_function *function, xprof_text name)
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
static bool has_name_of(const xprof_target *target, const zend_function *function)
{
	if (target->type == XPROF_TARGET_FILE) {
		return is_file_named(function, target->name);
	}
	if (xprof_function_is_closure(function) || target->type == XPROF_TARGET_CLOSURE) {
		return xprof_function_is_closure(function) && target->type == XPROF_TARGET_CLOSURE;
	}
	return xprof_rule_pattern_fits(target->name, xprof_text_of_zstr(function->common.function_name));
}

static bool is_called_by(const zend_execute_data *frame, const xprof_target *target)
{
	/* A generator's caller is whoever resumed it last, and may be gone. */
	const zend_execute_data *caller = ZEND_CALL_INFO(frame) & ZEND_CALL_GENERATOR ? NULL : frame->prev_execute_data;
	const zend_function *function = caller ? caller->func : NULL;

	if (!function || !ZEND_USER_CODE(function->type) || !has_name_of(target, function)) {
		return false;
	}
	const zend_class_entry *class = function->common.scope;

	return target->type == XPROF_TARGET_FILE
		|| xprof_rule_pattern_fits(target->class, xprof_text_of_zstr(class ? class->name : NULL));
}

xprof_rule_mask xprof_rule_set_match(const zend_execute_data *frame)
{
	const zend_function *function = frame->func;
	xprof_rule_mask found = 0;
	bool has_rule = false;

	if (!function || !xprof_rules_apply_to(frame)) {
		return 0;
	}
	xprof_rule_mask rest = function->common.function_name ? rules_of_class(function->common.scope) : set->of_files;

	if (xprof_function_is_closure(function)) {
		rest &= set->of_closures;
	}
	if (!rest || (function->common.fn_flags & ZEND_ACC_CALL_VIA_TRAMPOLINE)) {
		return 0;
	}
	while (rest) {
		const xprof_rule_mask bit = first_of(rest);
		const xprof_rule *rule = xprof_rule_set_next(&rest);

		if (has_name_of(&rule->callee, function)) {
			has_rule = true;
			found |= !rule->caller.type || is_called_by(frame, &rule->caller) ? bit : 0;
		}
	}
	if (!has_rule && xprof_user_function_lasts(function)) {
		set->unruled[xprof_rule_slot_of(function, XPROF_UNRULED_SLOTS)] = function;
	}
	return found;
}
