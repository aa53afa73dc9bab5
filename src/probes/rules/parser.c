#include "src/probes/rules/rule.h"

#define SPACES " \t\r\n"
#define MAX_ARGUMENT 255

static bool is_in(char byte, const char *set)
{
	return byte && strchr(set, byte);
}

static xprof_text take_count(xprof_text *text, size_t count)
{
	const xprof_text taken = {text->bytes, count};

	*text = xprof_text_skip(*text, count);
	return taken;
}

static xprof_text take_until(xprof_text *text, const char *ends)
{
	size_t count = 0;

	while (count < text->length && !is_in(text->bytes[count], ends)) {
		count++;
	}
	return take_count(text, count);
}

static void skip_any(xprof_text *text, const char *set)
{
	while (text->length && is_in(text->bytes[0], set)) {
		take_count(text, 1);
	}
}

static bool accept_text(xprof_text *text, const char *word)
{
	const xprof_text wanted = xprof_text_of(word);
	const bool found = xprof_text_starts_with(*text, wanted);

	take_count(text, found ? wanted.length : 0);
	return found;
}

static bool accept_spaced(xprof_text *text, const char *word)
{
	skip_any(text, SPACES);
	const bool found = accept_text(text, word);

	skip_any(text, SPACES);
	return found;
}

/* Letters, digits, underscores and any of `more`. */
static xprof_text take_name(xprof_text *text, const char *more)
{
	size_t count = 0;

	for (; count < text->length; count++) {
		const unsigned char byte = (unsigned char) text->bytes[count];

		if (byte < 0x80 && !isalnum(byte) && byte != '_' && !is_in((char) byte, more)) {
			break;
		}
	}
	return take_count(text, count);
}

bool xprof_rule_next_row(xprof_text *rows, xprof_text *row)
{
	skip_any(rows, "," SPACES);
	*row = take_until(rows, ",\r\n");
	return row->length > 0;
}

static xprof_text take_pattern(xprof_text *text, const char *more)
{
	xprof_text pattern = take_name(text, more);

	pattern.length += accept_text(text, "*");
	return pattern;
}

static bool parse_target(xprof_text *text, xprof_target *target)
{
	accept_text(text, "\\");
	*target = (xprof_target){.type = XPROF_TARGET_FUNCTION, .name = take_pattern(text, "\\.-")};
	if (xprof_text_equals(target->name, XPROF_TEXT("include"))) {
		*target = (xprof_target){.type = XPROF_TARGET_FILE};
		return true;
	}
	if (xprof_text_has(target->name, '.') || xprof_text_has(target->name, '-')) {
		target->type = XPROF_TARGET_FILE;
		return xprof_text_ends_with(target->name, XPROF_TEXT(".php"));
	}
	if (target->name.length && accept_text(text, "::")) {
		target->class = target->name;
		if (accept_text(text, "{closure}")) {
			target->type = XPROF_TARGET_CLOSURE;
			return true;
		}
		target->name = take_pattern(text, "");
	}
	accept_text(text, "()");
	return target->name.length > 0;
}

static bool parse_targets(xprof_text *text, xprof_rule *rule)
{
	if (!parse_target(text, &rule->callee)) {
		return false;
	}
	if (!accept_text(text, ">")) {
		return true;
	}
	rule->caller = rule->callee;
	return parse_target(text, &rule->callee);
}

static bool parse_quoted(xprof_text *text, xprof_text *content)
{
	*content = take_until(text, "'");
	return accept_text(text, "'");
}

static bool parse_variable(xprof_text name, xprof_step *step)
{
	if (xprof_text_equals(name, XPROF_TEXT("this"))) {
		step->type = XPROF_STEP_THIS;
		return true;
	}
	if (xprof_text_equals(name, XPROF_TEXT("GLOBALS"))) {
		step->type = XPROF_STEP_GLOBALS;
		return true;
	}
	step->type = XPROF_STEP_ARGUMENT;
	if (!name.length || !is_in(name.bytes[0], "0123456789")) {
		step->text = name;
		return name.length > 0;
	}
	for (size_t i = 0; i < name.length; i++) {
		if (!is_in(name.bytes[i], "0123456789") || step->number > MAX_ARGUMENT) {
			return false;
		}
		step->number = step->number * 10 + (uint32_t) (name.bytes[i] - '0');
	}
	return step->number > 0;
}

static bool parse_first_step(xprof_text *text, xprof_step *step)
{
	if (accept_text(text, "'")) {
		step->type = XPROF_STEP_LITERAL;
		return parse_quoted(text, &step->text) && step->text.length;
	}
	if (accept_text(text, "__FILE__")) {
		step->type = XPROF_STEP_FILE;
		return true;
	}
	/* It is optional, because shells and web servers' configurations take it for their own. */
	accept_text(text, "$");
	return parse_variable(take_name(text, ""), step);
}

static bool parse_later_step(xprof_text *text, xprof_step *step)
{
	if (accept_text(text, "->")) {
		*step = (xprof_step){.type = XPROF_STEP_PROPERTY, .text = take_name(text, "")};
		return step->text.length > 0;
	}
	step->type = XPROF_STEP_ELEMENT;
	if (accept_text(text, "[*]")) {
		return true;
	}
	if (!accept_text(text, "[")) {
		return false;
	}
	if (!accept_text(text, "'")) {
		step->text = take_name(text, ".-");
	} else if (!parse_quoted(text, &step->text)) {
		return false;
	}
	return step->text.length && accept_text(text, "]");
}

static bool parse_expression(xprof_text *text, xprof_expression *expression)
{
	bool starts_alternative = true;

	while (expression->count < XPROF_MAX_RULE_STEPS) {
		xprof_step *step = &expression->steps[expression->count++];

		if (!(starts_alternative ? parse_first_step(text, step) : parse_later_step(text, step))) {
			return false;
		}
		const bool goes_on = text->length && !is_in(text->bytes[0], "?" SPACES);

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
		if (xprof_text_equals(word, xprof_text_of(xprof_kind_names[kind]))) {
			rule->kind = kind;
			return true;
		}
	}
	rule->is_route = xprof_text_equals(word, XPROF_TEXT("route"));
	return rule->is_route;
}

bool xprof_rule_parse(xprof_text row, xprof_rule *rule, xprof_error *error)
{
	*rule = (xprof_rule){0};
	if (!parse_kind(take_until(&row, SPACES), rule)) {
		return xprof_fail(error, "its kind is not view, hook, event or route");
	}
	skip_any(&row, SPACES);
	if (!parse_targets(&row, rule) || (row.length && !is_in(row.bytes[0], SPACES))) {
		return xprof_fail(error, "its function is not a function's name or Class::method");
	}
	skip_any(&row, SPACES);
	if (!parse_expression(&row, &rule->name) || (accept_spaced(&row, "from") && !parse_expression(&row, &rule->file))) {
		return xprof_fail(error,
			"its name is not an argument or $this, followed by properties and keys; no method can be called, and there "
			"are at most %d steps",
			XPROF_MAX_RULE_STEPS);
	}
	rule->is_part = accept_spaced(&row, "part");
	return !row.length || xprof_fail(error, "it goes on after its name");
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
