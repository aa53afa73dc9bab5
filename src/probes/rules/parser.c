#include "src/probes/rules/rule.h"

#include "src/base/ascii.h"

#define SPACES " \t\r\n"
#define MAX_ARGUMENT 255

static bool accept_spaced(xprof_text *text, const char *word)
{
	xprof_take(text, SPACES, true);
	const bool found = xprof_take_prefix(text, word);

	xprof_take(text, SPACES, true);
	return found;
}

/* Letters, digits, underscores and any of `more`. */
static xprof_text take_name(xprof_text *text, const char *more)
{
	xprof_text name = {text->bytes, 0};

	while (text->length && (xprof_is_name_byte(text->bytes[0]) || xprof_is_in(text->bytes[0], more))) {
		*text = xprof_text_skip(*text, 1);
		name.length++;
	}
	return name;
}

bool xprof_rule_next_row(xprof_text *rows, xprof_text *row)
{
	xprof_take(rows, "," SPACES, true);
	*row = xprof_take(rows, ",\r\n", false);
	return row->length > 0;
}

static xprof_text take_pattern(xprof_text *text, const char *more)
{
	xprof_text pattern = take_name(text, more);

	pattern.length += xprof_take_prefix(text, "*");
	return pattern;
}

static bool parse_target(xprof_text *text, xprof_target *target)
{
	xprof_take_prefix(text, "\\");
	*target = (xprof_target){.type = XPROF_TARGET_FUNCTION, .name = take_pattern(text, "\\.-")};
	if (xprof_text_is(target->name, "include")) {
		*target = (xprof_target){.type = XPROF_TARGET_FILE};
		return true;
	}
	if (xprof_text_has(target->name, '.') || xprof_text_has(target->name, '-')) {
		target->type = XPROF_TARGET_FILE;
		return xprof_text_ends_with(target->name, XPROF_TEXT(".php"));
	}
	if (target->name.length && xprof_take_prefix(text, "::")) {
		target->class = target->name;
		if (xprof_take_prefix(text, "{closure}")) {
			target->type = XPROF_TARGET_CLOSURE;
			return true;
		}
		target->name = take_pattern(text, "");
	}
	xprof_take_prefix(text, "()");
	return target->name.length > 0;
}

static bool parse_targets(xprof_text *text, xprof_rule *rule)
{
	if (!parse_target(text, &rule->callee)) {
		return false;
	}
	if (!xprof_take_prefix(text, ">")) {
		return true;
	}
	rule->caller = rule->callee;
	return parse_target(text, &rule->callee);
}

static bool parse_quoted(xprof_text *text, xprof_text *content)
{
	*content = xprof_take(text, "'", false);
	return xprof_take_prefix(text, "'");
}

static bool parse_variable(xprof_text name, xprof_step *step)
{
	if (xprof_text_is(name, "this")) {
		step->type = XPROF_STEP_THIS;
		return true;
	}
	if (xprof_text_is(name, "GLOBALS")) {
		step->type = XPROF_STEP_GLOBALS;
		return true;
	}
	step->type = XPROF_STEP_ARGUMENT;
	if (!name.length || !xprof_is_digit(name.bytes[0])) {
		step->text = name;
		return name.length > 0;
	}
	for (size_t i = 0; i < name.length; i++) {
		if (!xprof_is_digit(name.bytes[i]) || step->number > MAX_ARGUMENT) {
			return false;
		}
		step->number = step->number * 10 + (uint32_t) (name.bytes[i] - '0');
	}
	return step->number > 0;
}

static bool parse_first_step(xprof_text *text, xprof_step *step)
{
	if (xprof_take_prefix(text, "'")) {
		step->type = XPROF_STEP_LITERAL;
		return parse_quoted(text, &step->text) && step->text.length;
	}
	if (xprof_take_prefix(text, "__FILE__")) {
		step->type = XPROF_STEP_FILE;
		return true;
	}
	/* It is optional, because shells and web servers' configurations take it for their own. */
	xprof_take_prefix(text, "$");
	return parse_variable(take_name(text, ""), step);
}

static bool parse_later_step(xprof_text *text, xprof_step *step)
{
	if (xprof_take_prefix(text, "->")) {
		*step = (xprof_step){.type = XPROF_STEP_PROPERTY, .text = take_name(text, "")};
		return step->text.length > 0;
	}
	step->type = XPROF_STEP_ELEMENT;
	if (xprof_take_prefix(text, "[*]")) {
		return true;
	}
	if (!xprof_take_prefix(text, "[")) {
		return false;
	}
	if (!xprof_take_prefix(text, "'")) {
		step->text = take_name(text, ".-");
	} else if (!parse_quoted(text, &step->text)) {
		return false;
	}
	return step->text.length && xprof_take_prefix(text, "]");
}

static bool parse_expression(xprof_text *text, xprof_expression *expression)
{
	bool starts_alternative = true;

	while (expression->count < XPROF_MAX_RULE_STEPS) {
		xprof_step *step = &expression->steps[expression->count++];

		if (!(starts_alternative ? parse_first_step(text, step) : parse_later_step(text, step))) {
			return false;
		}
		const bool goes_on = text->length && !xprof_is_in(text->bytes[0], "?" SPACES);

		starts_alternative = !goes_on && accept_spaced(text, "??");
		if (!goes_on && !starts_alternative) {
			return true;
		}
	}
	return false;
}

static bool parse_kind(xprof_text word, xprof_rule *rule)
{
	for (xprof_kind kind = XPROF_KIND_VIEW; kind <= XPROF_KIND_EVENT; kind++) {
		if (xprof_text_is(word, xprof_kind_names[kind])) {
			rule->kind = kind;
			return true;
		}
	}
	rule->is_route = xprof_text_is(word, "route");
	if (xprof_text_is(word, "job")) {
		rule->type = XPROF_TYPE_JOB;
	} else if (xprof_text_is(word, "request")) {
		rule->type = XPROF_TYPE_WEB;
	}
	return rule->is_route || rule->type;
}

bool xprof_rule_parse(xprof_text row, xprof_rule *rule, xprof_error *error)
{
	*rule = (xprof_rule){0};
	if (!parse_kind(xprof_take(&row, SPACES, false), rule)) {
		return xprof_fail(error, "its kind is not view, hook, event, route, job or request");
	}
	xprof_take(&row, SPACES, true);
	if (!parse_targets(&row, rule) || (row.length && !xprof_is_in(row.bytes[0], SPACES))) {
		return xprof_fail(error, "its function is not a function's name or Class::method");
	}
	xprof_take(&row, SPACES, true);
	if (!parse_expression(&row, &rule->name) || (accept_spaced(&row, "from") && !parse_expression(&row, &rule->file))) {
		return xprof_fail(error,
			"its name is not an argument or $this, followed by properties and keys; no method can be called, and there "
			"are at most %d steps",
			XPROF_MAX_RULE_STEPS);
	}
	rule->is_part = accept_spaced(&row, "part");
	return !row.length || xprof_fail(error, "it goes on after its name");
}

void xprof_rule_parse_call(xprof_text call, xprof_rule *rule)
{
	parse_targets(&call, rule);
}

void xprof_rule_parse_expression(xprof_text text, xprof_expression *expression)
{
	parse_expression(&text, expression);
}

bool xprof_rule_pattern_fits(xprof_text pattern, xprof_text name)
{
	if (pattern.length && pattern.bytes[pattern.length - 1] == '*' && name.length) {
		pattern.length--;
		name.length = MIN(name.length, pattern.length);
	}
	return pattern.length == name.length
		&& (xprof_text_equals(pattern, name)
			|| zend_binary_strcasecmp(pattern.bytes, pattern.length, name.bytes, name.length) == 0);
}
