#include "src/probes/rules/names.h"

#include "Zend/zend_constants.h"
#include "Zend/zend_virtual_cwd.h"
#include "src/engine/code.h"
#include "src/engine/rules.h"
#include "src/probes/named_frames.h"
#include "src/scrub/scrub.h"

#define KIND_COUNT (XPROF_KIND_EVENT - XPROF_KIND_VIEW + 1)
#define RECENT_COUNT 256

static const struct {
	const char *prefix;
	const char *overflow;
} words[KIND_COUNT] = {{"view::", "{other templates}"}, {"hook::", "{other hooks}"}, {"event::", "{other events}"}};

typedef struct {
	xprof_text text;
	const xprof_rule *rule; /* if the text is as that rule read it */
	xprof_symbol symbol;
} known_name;

/* A hook that fires thousands of times is scrubbed once, as its name is a literal in the program. */
typedef struct {
	const void *identity;
	const xprof_rule *rule;
	xprof_symbol symbol;
} recent_name;

typedef struct {
	xprof_table by_text[KIND_COUNT];
	xprof_table by_raw_text; /* spares scrubbing a name that the program puts together each time */
	bool overflowed[KIND_COUNT];
	bool shortened;
	recent_name recent[RECENT_COUNT];
	xprof_line line;
	xprof_line path;
} names_state;

ZEND_TLS names_state *names; /* made on first use */

static xprof_symbol halt(void)
{
	xprof_recorder_halt();
	return XPROF_NO_FRAME;
}

static bool has_state(void)
{
	if (UNEXPECTED(!names) && !(names = calloc(1, sizeof(names_state)))) {
		xprof_recorder_store()->system_refused = true;
		halt();
	}
	return names != NULL;
}

void xprof_rule_write_path(xprof_line *line, xprof_text path)
{
	xprof_function named;

	if (path.length > 2 && (IS_ABSOLUTE_PATH(path.bytes, path.length) || xprof_text_find(path, "://"))) {
		path = xprof_name_file(xprof_code_namer(), path, &named) ? named.file : (xprof_text){0};
	}
	xprof_scrub_name(line, path, XPROF_ID_SECRET);
}

xprof_text xprof_rule_name(const xprof_rule *rule, xprof_rule_value value)
{
	xprof_function class;

	if (!xprof_rule_has_value(value) || !has_state()) {
		return (xprof_text){0};
	}
	xprof_line *line = &names->line;

	xprof_line_clear(line);
	if (rule->endpoint) {
		xprof_line_append(line, xprof_text_of(rule->endpoint));
		xprof_line_append(line, XPROF_TEXT(" "));
	}
	const size_t start = line->length;

	if (rule->write) {
		rule->write(line, value);
	} else if (value.object) {
		xprof_line_append(
			line, xprof_name_class(xprof_code_namer(), value.object->ce, &class) ? class.name : XPROF_TEXT(""));
	} else if (rule->kind == XPROF_KIND_VIEW) {
		xprof_rule_write_path(line, value.text);
	} else {
		xprof_scrub_name(line, value.text, rule->is_route ? XPROF_ID_SECRET : XPROF_ID_SUFFIX);
	}
	names->shortened |= line->too_long;
	xprof_line_finish(line, false);
	return line->length > start ? xprof_line_text(line) : (xprof_text){0};
}

static xprof_symbol new_symbol(xprof_kind kind, xprof_text name, xprof_text file)
{
	const xprof_text prefix = xprof_text_of(words[kind - XPROF_KIND_VIEW].prefix);
	xprof_function named;

	return xprof_code_of_name(xprof_name_text_in_file(xprof_code_namer(), kind, prefix, name, file, &named), &named)
		.line;
}

static xprof_text file_of(const xprof_rule *rule, const zend_execute_data *frame, xprof_text name)
{
	if (!rule->folder_constant) {
		return xprof_rule_read_file(rule, frame);
	}
	const zval *folder = zend_get_constant_str(rule->folder_constant, strlen(rule->folder_constant));

	xprof_line_clear(&names->path);
	if (folder && Z_TYPE_P(folder) == IS_STRING) {
		xprof_line_append(&names->path, xprof_text_of_zstr(Z_STR_P(folder)));
		xprof_line_append(&names->path, XPROF_TEXT("/"));
		xprof_line_append(&names->path, name);
	}
	return xprof_line_text(&names->path);
}

static xprof_symbol symbol_of_name(const xprof_rule *rule, const zend_execute_data *frame, xprof_text name)
{
	const size_t index = rule->kind - XPROF_KIND_VIEW;
	const uint64_t hash = xprof_text_hash(name);
	xprof_table *table = &names->by_text[index];
	xprof_store *store = xprof_recorder_store();

	XPROF_TABLE_FOREACH(table, hash, slot) {
		const known_name *known = xprof_slot_pointer(slot);

		if (xprof_text_equals(known->text, name)) {
			return known->symbol;
		}
	}
	if (table->count >= XPROF_MAX_DETAILS) {
		names->overflowed[index] = true;
		return new_symbol(rule->kind, xprof_text_of(words[index].overflow), (xprof_text){0});
	}
	known_name *known = xprof_store_alloc(store, sizeof(known_name));

	if (!known || !xprof_store_copy(store, &known->text, name) || !xprof_store_add(store, table, hash, known)) {
		return halt();
	}
	known->symbol = new_symbol(rule->kind, name, file_of(rule, frame, name));
	return known->symbol;
}

static xprof_symbol symbol_of_value(const xprof_rule *rule, const zend_execute_data *frame, xprof_rule_value value)
{
	const xprof_text name = xprof_rule_name(rule, value);

	return name.length ? symbol_of_name(rule, frame, name) : XPROF_NO_FRAME;
}

static xprof_symbol symbol_of_raw_text(const xprof_rule *rule, const zend_execute_data *frame, xprof_rule_value value)
{
	const uint64_t hash = xprof_text_hash(value.text);
	xprof_store *store = xprof_recorder_store();

	XPROF_TABLE_FOREACH(&names->by_raw_text, hash, slot) {
		const known_name *known = xprof_slot_pointer(slot);

		if (known->rule == rule && xprof_text_equals(known->text, value.text)) {
			return known->symbol;
		}
	}
	const xprof_symbol symbol = symbol_of_value(rule, frame, value);
	known_name *known = names->by_raw_text.count < RECENT_COUNT ? xprof_store_alloc(store, sizeof(known_name)) : NULL;

	if (known) {
		*known = (known_name){.rule = rule, .symbol = symbol};
		if (xprof_store_copy(store, &known->text, value.text)) {
			xprof_store_add(store, &names->by_raw_text, hash, known);
		}
	}
	return symbol;
}

xprof_symbol xprof_rule_symbol(const xprof_rule *rule, const zend_execute_data *frame)
{
	const xprof_rule_value value = xprof_rule_read_name(rule, frame);

	if (!xprof_rule_has_value(value) || !has_state()) {
		return XPROF_NO_FRAME;
	}
	if (!value.identity) {
		return value.text.length <= XPROF_LINE_BYTES ? symbol_of_raw_text(rule, frame, value)
													 : symbol_of_value(rule, frame, value);
	}
	recent_name *recent = &names->recent[xprof_rule_slot_of(value.identity, RECENT_COUNT)];

	if (recent->identity != value.identity || recent->rule != rule) {
		*recent = (recent_name){value.identity, rule, symbol_of_value(rule, frame, value)};
	}
	return recent->symbol;
}

void xprof_rule_names_add_notes(xprof_profile *profile)
{
	for (size_t i = 0; names && i < KIND_COUNT; i++) {
		if (names->overflowed[i]) {
			xprof_profile_note(profile, "placeholder",
				"%s stands for those that came after the first %d distinct ones.", words[i].overflow,
				XPROF_MAX_DETAILS);
		}
	}
	if (names && names->shortened) {
		xprof_profile_note(profile, "names_cut",
			"Names of templates, hooks and events were cut at %d bytes, so those that start alike count as one.",
			XPROF_LINE_BYTES);
	}
}

void xprof_rule_names_free(void)
{
	for (size_t i = 0; names && i < KIND_COUNT; i++) {
		xprof_table_free(&names->by_text[i]);
	}
	if (names) {
		xprof_table_free(&names->by_raw_text);
	}
	free(names);
	names = NULL;
}
