#include "src/api/settings.h"

#include "php_ini.h"
#include "src/engine/engine.h"

ZEND_DECLARE_MODULE_GLOBALS(xprof)

#define KILOBYTE ((int64_t) 1 << 10)

/* How to read one setting. */
typedef struct rule rule;

struct rule {
	bool (*parse)(const rule *rule, const zend_string *text, int64_t *value);
	const char *valid; /* completes "must be" */
	int64_t min;
	int64_t max;
};

static bool is_word(const zend_string *text, const char *word)
{
	return zend_binary_strcasecmp(ZSTR_VAL(text), ZSTR_LEN(text), word, strlen(word)) == 0;
}

static bool find_word(const char *const *words, const zend_string *text, int64_t *value)
{
	for (*value = 0; words[*value]; ++*value) {
		if (is_word(text, words[*value])) {
			return true;
		}
	}
	return false;
}

/* In php.ini a bare `off`, `no` or `false` arrives as an empty string, and `on` as 1. */
static bool parse_switch(const rule *rule, const zend_string *text, int64_t *value)
{
	static const char *const off_then_on[] = {"0", "1", "off", "on", "no", "yes", "false", "true", "", NULL};

	if (rule->max == XPROF_SWITCH_AUTO && is_word(text, "auto")) {
		*value = XPROF_SWITCH_AUTO;
		return true;
	}
	bool found = find_word(off_then_on, text, value);
	*value %= 2;
	return found;
}

static bool parse_hook(const rule *rule, const zend_string *text, int64_t *value)
{
	*value = XPROF_HOOK_OFF;
	return !ZSTR_LEN(text) || find_word(xprof_hook_names, text, value);
}

static bool parse_clock(const rule *rule, const zend_string *text, int64_t *value)
{
	static const char *const names[] = {"auto", "tsc", "monotonic", NULL};

	return find_word(names, text, value);
}

static bool parse_scaled(const rule *rule, const char *digits, size_t length, int64_t scale, int64_t *value)
{
	*value = 0;
	for (size_t i = 0; i < length; i++) {
		if (digits[i] < '0' || digits[i] > '9' || *value > (INT64_MAX - 9) / 10) {
			return false;
		}
		*value = *value * 10 + (digits[i] - '0');
	}
	if (!length || *value > rule->max / scale) {
		return false;
	}
	*value *= scale;
	return *value >= rule->min;
}

static bool parse_number(const rule *rule, const zend_string *text, int64_t *value)
{
	return parse_scaled(rule, ZSTR_VAL(text), ZSTR_LEN(text), 1, value);
}

static bool parse_size(const rule *rule, const zend_string *text, int64_t *value)
{
	static const char units[] = "kKmMgG";
	const char *unit = ZSTR_LEN(text) ? memchr(units, ZSTR_VAL(text)[ZSTR_LEN(text) - 1], sizeof(units) - 1) : NULL;

	if (!unit) {
		return parse_number(rule, text, value);
	}
	return parse_scaled(rule, ZSTR_VAL(text), ZSTR_LEN(text) - 1, KILOBYTE << ((unit - units) / 2 * 10), value);
}

static const rule hook_rule = {parse_hook, "auto, proxy, observer or off", 0, 0};
static const rule clock_rule = {parse_clock, "auto, tsc or monotonic", 0, 0};
static const rule pin_rule = {parse_switch, "auto, 0 or 1", 0, XPROF_SWITCH_AUTO};
static const rule limit_rule = {parse_number, "a whole number from 1 to 1000000000", 1, 1000000000};
static const rule memory_rule = {parse_size, "a size of at least 16K, such as 512M", 16 * KILOBYTE, SSIZE_MAX};

static ZEND_INI_MH(on_change)
{
	const rule *rule = mh_arg3;
	int64_t value;

	if (!new_value || !rule->parse(rule, new_value, &value)) {
		zend_error(stage == ZEND_INI_STAGE_STARTUP ? E_CORE_WARNING : E_WARNING, "%s must be %s", ZSTR_VAL(entry->name),
			rule->valid);
		return FAILURE;
	}
	*(int64_t *) ZEND_INI_GET_ADDR() = value;
	return SUCCESS;
}

/* FPM applies a pool's values after start-up, too late for what has shaped the compiled code. */
static ZEND_INI_MH(on_change_hook)
{
	int64_t value;

	if (stage != ZEND_INI_STAGE_STARTUP && new_value && parse_hook(&hook_rule, new_value, &value)
		&& value != XPROF_HOOK_OFF && value != XPROF_SETTING(hook) && value != xprof_engine_hook()->kind) {
		zend_error(E_WARNING, "xprof.hook is chosen in php.ini; after start-up it can only be set to off");
		return FAILURE;
	}
	return on_change(entry, new_value, mh_arg1, mh_arg2, mh_arg3, stage);
}

#ifdef ZTS
#define GLOBALS ((void *) &xprof_globals_id)
#else
#define GLOBALS ((void *) &xprof_globals)
#endif

#define CHECKED_SETTING(name, initial, where, handler, rule) \
	ZEND_INI_ENTRY3("xprof." #name, initial, where, handler, (void *) XtOffsetOf(zend_xprof_globals, name), GLOBALS, \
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
	SETTING(max_nodes, "500000", PHP_INI_ALL, limit_rule)
	SETTING(max_depth, "10000", PHP_INI_ALL, limit_rule)
	SETTING(max_memory, "512M", PHP_INI_SYSTEM, memory_rule)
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
