#include "src/request/options.h"

#include "src/base/list.h"
#include "src/base/settings.h"
#include "src/request/flags.h"

#define FLAGS_ARGUMENT 1
#define OPTIONS_ARGUMENT 2

/* Labels may take xprof.max_memory / LABELS_SHARE. The overhead is a label's map entry, hash slot and two strings. */
#define LABELS_SHARE 16
#define LABEL_OVERHEAD_BYTES 128

static bool parse_flags(xprof_options *options, zend_long flags)
{
	zend_long unknown = flags < 0 ? flags : xprof_flags_unknown(flags);
	const char *conflict = xprof_flags_conflict((uint32_t) flags);

	if (unknown) {
		zend_argument_value_error(
			FLAGS_ARGUMENT, "has the unknown flag " ZEND_LONG_FMT "; use the XPROF_FLAGS_* constants", unknown);
	} else if (conflict) {
		zend_argument_value_error(FLAGS_ARGUMENT, "cannot have %s with XPROF_FLAGS_SAMPLE", conflict);
	}
	options->flags = (uint32_t) flags;
	return !unknown && !conflict;
}

void xprof_options_ignore(xprof_options *options, xprof_text pattern)
{
	/* `\App\parse` is how PHP code writes a full name. */
	pattern = xprof_text_skip(pattern, xprof_text_starts_with(pattern, XPROF_TEXT("\\")));
	options->failed |= !xprof_map_entry(&options->ignored, pattern);
}

size_t xprof_options_label_budget(void)
{
	return (size_t) XPROF_SETTING(max_memory) / LABELS_SHARE;
}

void xprof_options_label(xprof_options *options, xprof_text key, xprof_text value)
{
	const xprof_entry *old = xprof_map_find(&options->labels, key);
	size_t bytes = options->label_bytes + value.length;

	bytes = old ? bytes - old->text.length : bytes + key.length + LABEL_OVERHEAD_BYTES;
	if (bytes > xprof_options_label_budget()) {
		options->dropped_labels = true;
		return;
	}
	xprof_entry *entry = xprof_map_entry(&options->labels, key);
	if (entry && xprof_text_set(&entry->text, value)) {
		options->label_bytes = bytes;
	} else {
		options->failed = true;
	}
}

static bool has_type(const zval *value, int type, const char *option, const char *expected)
{
	if (Z_TYPE_P(value) != type) {
		zend_argument_type_error(
			OPTIONS_ARGUMENT, "option \"%s\" must %s, %s given", option, expected, zend_zval_type_name(value));
	}
	return Z_TYPE_P(value) == type;
}

static bool parse_ignored(xprof_options *options, zval *names)
{
	zval *name;

	if (!has_type(names, IS_ARRAY, "ignored_functions", "be of type array")) {
		return false;
	}
	ZEND_HASH_FOREACH_VAL(Z_ARRVAL_P(names), name) {
		ZVAL_DEREF(name);
		if (!has_type(name, IS_STRING, "ignored_functions", "hold only strings")) {
			return false;
		}
		xprof_options_ignore(options, xprof_text_of_zstr(Z_STR_P(name)));
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

static bool parse_labels(xprof_options *options, zval *labels)
{
	zend_string *key;
	zval *value;

	if (!has_type(labels, IS_ARRAY, "labels", "be of type array")) {
		return false;
	}
	ZEND_HASH_FOREACH_STR_KEY_VAL(Z_ARRVAL_P(labels), key, value) {
		ZVAL_DEREF(value);
		if (!key) {
			zend_argument_type_error(OPTIONS_ARGUMENT, "option \"labels\" must have only string keys, int given");
			return false;
		}
		if (!has_type(value, IS_STRING, "labels", "hold only strings")) {
			return false;
		}
		xprof_options_label(options, xprof_text_of_zstr(key), xprof_text_of_zstr(Z_STR_P(value)));
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

static bool parse_interval(xprof_options *options, const zval *interval)
{
	if (!has_type(interval, IS_LONG, "interval_us", "be of type int")) {
		return false;
	}
	options->interval_us = Z_LVAL_P(interval);
	if (options->interval_us < XPROF_MIN_INTERVAL_US || options->interval_us > XPROF_MAX_INTERVAL_US) {
		zend_argument_value_error(OPTIONS_ARGUMENT, "option \"interval_us\" must be " XPROF_INTERVAL_VALID);
		return false;
	}
	return true;
}

static bool parse_option(xprof_options *options, const zend_string *name, zval *value)
{
	if (zend_string_equals_literal(name, "ignored_functions")) {
		return parse_ignored(options, value);
	}
	if (zend_string_equals_literal(name, "labels")) {
		return parse_labels(options, value);
	}
	if (zend_string_equals_literal(name, "interval_us")) {
		return parse_interval(options, value);
	}
	zend_argument_value_error(OPTIONS_ARGUMENT,
		"has the unknown option \"%s\"; the options are ignored_functions, labels and interval_us", ZSTR_VAL(name));
	return false;
}

bool xprof_options_parse(xprof_options *options, zend_long flags, HashTable *array)
{
	zend_ulong index;
	zend_string *name;
	zval *value;

	if (!parse_flags(options, flags)) {
		return false;
	}
	ZEND_HASH_FOREACH_KEY_VAL(array, index, name, value) {
		ZVAL_DEREF(value);
		if (!name) {
			zend_argument_value_error(
				OPTIONS_ARGUMENT, "has the unknown option " ZEND_LONG_FMT "; options go by name", (zend_long) index);
			return false;
		}
		if (!parse_option(options, name, value)) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

xprof_options xprof_options_of_settings(uint32_t flags)
{
	xprof_options options = {.flags = flags};
	xprof_text item, key, value;

	for (xprof_text rest = xprof_text_of(XPROF_SETTING(ignored_functions)); xprof_list_next(&rest, &item);) {
		xprof_options_ignore(&options, item);
	}
	for (xprof_text rest = xprof_text_of(XPROF_SETTING(labels)); xprof_list_next(&rest, &item);) {
		if (xprof_list_split_pair(item, &key, &value)) {
			xprof_options_label(&options, key, value);
		}
	}
	return options;
}

void xprof_options_free(xprof_options *options)
{
	xprof_map_free(&options->ignored);
	xprof_map_free(&options->labels);
	*options = (xprof_options){0};
}
