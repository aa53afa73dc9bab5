#include "src/php/settings.h"

#include "php_ini.h"
#include "src/base/ascii.h"
#include "src/base/list.h"
#include "src/engine/engine.h"
#include "src/format/format.h"
#include "src/probes/rules/rule.h"
#include "src/request/flags.h"
#include "src/request/options.h"

ZEND_DECLARE_MODULE_GLOBALS(xprof)

#define KILOBYTE ((int64_t) 1 << 10)

/* How to read one setting. */
typedef struct rule rule;

struct rule {
	bool (*parse)(const rule *rule, xprof_text text, int64_t *value);
	const char *valid; /* completes "must be" */
	int64_t min;
	int64_t max;
};

static bool find_word(const char *const *words, xprof_text text, int64_t *value)
{
	for (*value = 0; words[*value]; ++*value) {
		if (xprof_text_is_any_case(text, words[*value])) {
			return true;
		}
	}
	return false;
}

/* Also the words that PHP turns into an empty string in php.ini, unless they are quoted. */
static bool is_off(xprof_text text)
{
	bool on;

	return xprof_parse_switch(text, &on) ? !on : xprof_text_is_any_case(text, "none");
}

static bool parse_switch(const rule *rule, xprof_text text, int64_t *value)
{
	bool on = false;

	if (is_off(text) || xprof_parse_switch(text, &on)) {
		*value = on;
		return true;
	}
	*value = XPROF_SWITCH_AUTO;
	return rule->max == XPROF_SWITCH_AUTO && xprof_text_is_any_case(text, "auto");
}

static bool parse_hook(const rule *rule, xprof_text text, int64_t *value)
{
	*value = XPROF_HOOK_OFF;
	return is_off(text) || find_word(xprof_hook_names, text, value);
}

static bool parse_clock(const rule *rule, xprof_text text, int64_t *value)
{
	static const char *const names[] = {"auto", "tsc", "monotonic", NULL};

	return find_word(names, text, value);
}

static bool parse_scaled(const rule *rule, xprof_text digits, int64_t scale, int64_t *value)
{
	if (!xprof_parse_digits(digits, value) || *value > rule->max / scale) {
		return false;
	}
	*value *= scale;
	return *value >= rule->min;
}

static bool parse_number(const rule *rule, xprof_text text, int64_t *value)
{
	return parse_scaled(rule, text, 1, value);
}

static bool parse_size(const rule *rule, xprof_text text, int64_t *value)
{
	static const char units[] = "kKmMgG";
	const char *unit = text.length ? memchr(units, text.bytes[text.length - 1], sizeof(units) - 1) : NULL;

	text.length -= unit != NULL;
	return parse_scaled(rule, text, unit ? KILOBYTE << ((unit - units) / 2 * 10) : 1, value);
}

static bool parse_flags(const rule *rule, xprof_text text, int64_t *value)
{
	uint32_t flags = 0;
	bool valid = xprof_flags_parse(text, &flags);

	*value = flags;
	return valid;
}

static bool parse_format(const rule *rule, xprof_text text, int64_t *value)
{
	const xprof_format *format = xprof_format_named(text);

	*value = format ? format - xprof_formats : 0;
	return format != NULL;
}

static bool parse_labels(const rule *rule, xprof_text text, int64_t *value)
{
	for (xprof_text item, key, label; xprof_list_next(&text, &item);) {
		if (!xprof_list_split_pair(item, &key, &label)) {
			return false;
		}
	}
	return true;
}

static const rule hook_rule = {parse_hook, "auto, proxy, observer or off", 0, 0};
static const rule clock_rule = {parse_clock, "auto, tsc or monotonic", 0, 0};
static const rule pin_rule = {parse_switch, "auto, 0 or 1", 0, XPROF_SWITCH_AUTO};
static const rule limit_rule = {parse_number, "a whole number from 1 to 1000000000", 1, 1000000000};
static const rule memory_rule = {parse_size, "a size of at least 16K, such as 512M", 16 * KILOBYTE, PTRDIFF_MAX};
static const rule count_rule = {parse_number, "a whole number from 0 to 1000000000", 0, 1000000000};
static const rule interval_rule = {parse_number, XPROF_INTERVAL_VALID, XPROF_MIN_INTERVAL_US, XPROF_MAX_INTERVAL_US};
static const rule bytes_rule = {parse_size, "a size such as 1G, or 0 for no limit", 0, INT64_MAX};
static const rule switch_rule = {parse_switch, "0 or 1", 0, XPROF_SWITCH_ON};
static const rule flags_rule = {parse_flags, XPROF_FLAGS_VALID, 0, 0};
static const rule format_rule = {parse_format, XPROF_FORMAT_NAMES, 0, 0};
static const rule labels_rule = {parse_labels, "a list of key=value, in quotes in php.ini", 0, 0};

static bool check(const zend_ini_entry *entry, const zend_string *string, const rule *rule, int stage, int64_t *value)
{
	bool valid = string && rule->parse(rule, xprof_text_of_zstr(string), value);

	if (!valid) {
		zend_error(stage == ZEND_INI_STAGE_STARTUP ? E_CORE_WARNING : E_WARNING, "%s must be %s", ZSTR_VAL(entry->name),
			rule->valid);
	}
	return valid;
}

static ZEND_INI_MH(on_change_text)
{
	int64_t unused;

	return check(entry, new_value, mh_arg3, stage, &unused)
		? OnUpdateString(entry, new_value, mh_arg1, mh_arg2, NULL, stage)
		: FAILURE;
}

static ZEND_INI_MH(on_change)
{
	int64_t value;

	if (!check(entry, new_value, mh_arg3, stage, &value)) {
		return FAILURE;
	}
	*(int64_t *) ZEND_INI_GET_ADDR() = value;
	return SUCCESS;
}

/* FPM applies a pool's values after start-up, too late for what has shaped the compiled code. */
static bool is_late_change(int stage)
{
	return stage != ZEND_INI_STAGE_STARTUP && stage != ZEND_INI_STAGE_DEACTIVATE;
}

static ZEND_INI_MH(on_change_hook)
{
	int64_t value;

	if (is_late_change(stage) && new_value && parse_hook(&hook_rule, xprof_text_of_zstr(new_value), &value)
		&& value != XPROF_HOOK_OFF && value != XPROF_SETTING(hook) && value != xprof_engine_hook()->kind) {
		zend_error(E_WARNING, "xprof.hook is chosen in php.ini; after start-up it can only be set to off");
		return FAILURE;
	}
	return on_change(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
}

static ZEND_INI_MH(on_change_compat)
{
	int64_t value;

	if (is_late_change(stage) && new_value && parse_switch(&switch_rule, xprof_text_of_zstr(new_value), &value)
		&& value != XPROF_SETTING(xhprof_compat)) {
		zend_error(E_WARNING, "xprof.xhprof_compat is chosen in php.ini, and cannot change after start-up");
		return FAILURE;
	}
	return on_change(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
}

static void warn_of_bad_rules(xprof_text rows, int level)
{
	unsigned count = 0;

	for (xprof_text row; xprof_rule_next_row(&rows, &row);) {
		xprof_error error = {0};

		if (!xprof_rule_parse(row, &(xprof_rule){0}, &error)) {
			zend_error(level, "xprof.frames leaves out the rule \"%s\": %s. A rule is " XPROF_RULE_FORM,
				XPROF_QUOTE(row), error.text);
		} else if (++count == XPROF_MAX_USER_RULES + 1) {
			zend_error(level, "xprof.frames leaves out the rules after the first %d", XPROF_MAX_USER_RULES);
		}
	}
}

/* A bad row does not take the good ones with it. */
static ZEND_INI_MH(on_change_frames)
{
	/* PHP sets a value again at the end of a request, and for each new thread. */
	if (stage != ZEND_INI_STAGE_DEACTIVATE && new_value != entry->value) {
		warn_of_bad_rules(xprof_text_of_zstr(new_value), stage == ZEND_INI_STAGE_STARTUP ? E_CORE_WARNING : E_WARNING);
	}
	return OnUpdateString(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
}

static ZEND_INI_DISP(display_masked)
{
	const zend_string *value =
		type == ZEND_INI_DISPLAY_ORIG && ini_entry->modified ? ini_entry->orig_value : ini_entry->value;

	ZEND_PUTS(value && ZSTR_LEN(value) ? "********" : "no value");
}

#ifdef ZTS
#define GLOBALS ((void *) &xprof_globals_id)
#else
#define GLOBALS ((void *) &xprof_globals)
#endif

#define CHECKED_SETTING(name, initial, where, handler, rule) \
	ZEND_INI_ENTRY3("xprof." #name, initial, where, handler, (void *) offsetof(zend_xprof_globals, name), GLOBALS, \
		(void *) &(rule))
#define SETTING(name, initial, where, rule) CHECKED_SETTING(name, initial, where, on_change, rule)
#define TEXT_SETTING(name, where) \
	STD_PHP_INI_ENTRY("xprof." #name, "", where, OnUpdateString, name, zend_xprof_globals, xprof_globals)

/* clang-format off */
PHP_INI_BEGIN()
	CHECKED_SETTING(hook, "auto", PHP_INI_SYSTEM, on_change_hook, hook_rule)
	SETTING(clock, "auto", PHP_INI_SYSTEM, clock_rule)
	SETTING(pin_cpu, "auto", PHP_INI_SYSTEM, pin_rule)
	TEXT_SETTING(root, PHP_INI_ALL)
	TEXT_SETTING(release, PHP_INI_ALL)
	STD_PHP_INI_ENTRY("xprof.frames", "", PHP_INI_ALL, on_change_frames, frames, zend_xprof_globals, xprof_globals)
	SETTING(max_nodes, "500000", PHP_INI_ALL, limit_rule)
	SETTING(max_depth, "10000", PHP_INI_ALL, limit_rule)
	SETTING(max_memory, "512M", PHP_INI_SYSTEM, memory_rule)
	SETTING(interval_us, "10000", PHP_INI_ALL, interval_rule)
	CHECKED_SETTING(xhprof_compat, "0", PHP_INI_SYSTEM, on_change_compat, switch_rule)
	SETTING(attach, "0", PHP_INI_SYSTEM, switch_rule)
	SETTING(auto_start, "0", PHP_INI_SYSTEM | PHP_INI_PERDIR, switch_rule)
	SETTING(flags, "cpu,memory,stacks,gc,io,no_overhead,timeline,framework", PHP_INI_ALL, flags_rule)
	TEXT_SETTING(ignored_functions, PHP_INI_ALL)
	CHECKED_SETTING(labels, "", PHP_INI_ALL, on_change_text, labels_rule)
	SETTING(request_rate, "1", PHP_INI_ALL, limit_rule)
	SETTING(min_duration_ms, "0", PHP_INI_ALL, count_rule)
	SETTING(keep_rate, "0", PHP_INI_ALL, count_rule)
	SETTING(keep_failed, "0", PHP_INI_ALL, switch_rule)
	TEXT_SETTING(output_dir, PHP_INI_SYSTEM)
	TEXT_SETTING(output_file, PHP_INI_SYSTEM)
	SETTING(output_format, "xprof", PHP_INI_ALL, format_rule)
	SETTING(compress, "0", PHP_INI_ALL, switch_rule)
	SETTING(max_files, "1000", PHP_INI_SYSTEM, count_rule)
	SETTING(max_bytes, "1G", PHP_INI_SYSTEM, bytes_rule)
	SETTING(counters_days, "30", PHP_INI_ALL, count_rule)
	STD_PHP_INI_ENTRY_EX("xprof.trigger_key", "", PHP_INI_SYSTEM, OnUpdateString, trigger_key, zend_xprof_globals,
		xprof_globals, display_masked)
PHP_INI_END()
/* clang-format on */

void xprof_settings_register(int type, int module_number)
{
	REGISTER_INI_ENTRIES();
}

void xprof_settings_unregister(int type, int module_number)
{
	UNREGISTER_INI_ENTRIES();
}
