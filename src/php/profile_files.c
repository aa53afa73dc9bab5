/* The methods of Xprof\Profile that read and write formats. */

#include "src/php/profile_class.h"

#include "Zend/zend_exceptions.h"
#include "ext/standard/php_filestat.h"
#include "src/engine/headroom.h"
#include "src/session/save.h"
#include "src/format/load.h"

static bool check_path(const char *path, xprof_error *error)
{
	size_t scheme_length = strspn(path, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-.");

	if (!*path) {
		return xprof_fail(error, "the path is empty");
	}
	/* One letter is a drive. */
	if (scheme_length > 1 && strncmp(path + scheme_length, "://", 3) == 0) {
		return xprof_fail(error, "it is a URL, not the path of a file");
	}
	/* PHP would warn of this one. */
	if (strlen(path) >= MAXPATHLEN - 1) {
		return xprof_fail(error, "the path is too long");
	}
	return php_check_open_basedir_ex(path, false) == 0 || xprof_fail(error, "open_basedir does not allow it");
}

ZEND_METHOD(Xprof_Profile, load)
{
	xprof_error error = {0};
	zend_string *path;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "P", &path) == FAILURE) {
		RETURN_THROWS();
	}
	xprof_headroom headroom = xprof_headroom_begin();
	xprof_profile *profile = check_path(ZSTR_VAL(path), &error) ? xprof_load_file(ZSTR_VAL(path), &error) : NULL;
	if (profile) {
		xprof_profile_to_object(profile, return_value);
	} else {
		zend_throw_exception_ex(xprof_exception_ce, 0, "Cannot load %s: %s", ZSTR_VAL(path), error.text);
	}
	xprof_headroom_end(headroom);
}

/* What to write. Its parts are the arguments of export(), or the last two of save(). */
typedef struct {
	const xprof_profile *profile;
	const xprof_format *format;
	xprof_export options;
	uint32_t options_argument; /* its number */
} order;

static bool parse_metric(order *wanted, const zval *value)
{
	wanted->options.metric = xprof_metric_named(xprof_text_of_zstr(Z_STR_P(value)));
	if (xprof_profile_has(wanted->profile, wanted->options.metric)) {
		return true;
	}
	char keys[100] = "";
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		if (xprof_profile_has(wanted->profile, metric)) {
			strlcat(keys, metric ? ", " : "", sizeof(keys));
			strlcat(keys, xprof_metrics[metric].key, sizeof(keys));
		}
	}
	zend_argument_value_error(wanted->options_argument,
		"option \"metric\" must be one that this profile has (%s), \"%s\" given", keys, Z_STRVAL_P(value));
	return false;
}

static bool parse_unit(order *wanted, const zval *value)
{
	static const char *const units[] = {"ns", "us", "ms"};

	wanted->options.unit_ns = 1;
	for (size_t i = 0; i < XPROF_COUNT_OF(units); i++, wanted->options.unit_ns *= 1000) {
		if (xprof_text_equals(xprof_text_of_zstr(Z_STR_P(value)), xprof_text_of(units[i]))) {
			return true;
		}
	}
	zend_argument_value_error(wanted->options_argument, "option \"unit\" must be ns, us or ms");
	return false;
}

static bool parse_nodes(order *wanted, const zval *value)
{
	if (Z_LVAL_P(value) < 1 || Z_LVAL_P(value) > XPROF_DOT_MAX_NODES) {
		zend_argument_value_error(
			wanted->options_argument, "option \"nodes\" must be from 1 to %d", XPROF_DOT_MAX_NODES);
		return false;
	}
	wanted->options.nodes = (uint32_t) Z_LVAL_P(value);
	return true;
}

static bool parse_focus(order *wanted, const zval *value)
{
	wanted->options.focus = xprof_profile_find_function(wanted->profile, xprof_text_of_zstr(Z_STR_P(value)));
	if (wanted->options.focus == XPROF_NONE) {
		zend_argument_value_error(wanted->options_argument,
			"option \"focus\" must be a function of this profile, \"%s\" given", Z_STRVAL_P(value));
	}
	return wanted->options.focus != XPROF_NONE;
}

static const struct {
	const char *name;
	xprof_export_option bit;
	int type;
	bool (*parse)(order *wanted, const zval *value);
} known_options[] = {
	{"metric", XPROF_OPTION_METRIC, IS_STRING, parse_metric},
	{"unit", XPROF_OPTION_UNIT, IS_STRING, parse_unit},
	{"nodes", XPROF_OPTION_NODES, IS_LONG, parse_nodes},
	{"focus", XPROF_OPTION_FOCUS, IS_STRING, parse_focus},
};

static bool parse_option(order *wanted, xprof_text name, const zval *value)
{
	for (size_t i = 0; i < XPROF_COUNT_OF(known_options); i++) {
		if (!(wanted->format->options & known_options[i].bit)
			|| !xprof_text_equals(name, xprof_text_of(known_options[i].name))) {
			continue;
		}
		if (Z_TYPE_P(value) == known_options[i].type) {
			return known_options[i].parse(wanted, value);
		}
		zend_argument_type_error(wanted->options_argument, "option \"%s\" must be of type %s, %s given",
			known_options[i].name, zend_get_type_by_const(known_options[i].type), zend_zval_type_name(value));
		return false;
	}
	zend_argument_value_error(wanted->options_argument, "has the option \"%s\", which the format %s does not take",
		XPROF_QUOTE(name), wanted->format->name);
	return false;
}

/* False, with an exception thrown, if the arguments are wrong. */
static bool parse_order(
	order *wanted, zval *object, const zend_string *format, HashTable *options, uint32_t format_argument)
{
	char digits[XPROF_INT_BYTES];
	zend_ulong index;
	zend_string *name;
	zval *value;

	*wanted = (order){xprof_profile_of_object(Z_OBJ_P(object)),
		format ? xprof_format_named(xprof_text_of_zstr(format)) : xprof_formats, XPROF_EXPORT_DEFAULTS,
		format_argument + 1};
	if (!wanted->profile) {
		return false;
	}
	if (!wanted->format) {
		zend_argument_value_error(format_argument, "must be " XPROF_FORMAT_NAMES ", \"%s\" given", ZSTR_VAL(format));
		return false;
	}
	ZEND_HASH_FOREACH_KEY_VAL(options, index, name, value) {
		ZVAL_DEREF(value);
		if (!parse_option(
				wanted, name ? xprof_text_of_zstr(name) : xprof_text_of_int((zend_long) index, digits), value)) {
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

static bool collect(void *target, xprof_text chunk)
{
	xprof_buffer *buffer = target;

	xprof_buffer_append(buffer, chunk);
	return !buffer->failed;
}

ZEND_METHOD(Xprof_Profile, export)
{
	HashTable *options = (HashTable *) &zend_empty_array;
	xprof_buffer bytes = {0};
	zend_string *format;
	xprof_output out;
	order wanted;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "S|h", &format, &options) == FAILURE
		|| !parse_order(&wanted, ZEND_THIS, format, options, 1)) {
		RETURN_THROWS();
	}
	xprof_headroom headroom = xprof_headroom_begin();
	xprof_output_begin(&out, collect, &bytes);
	wanted.format->write(&out, wanted.profile, &wanted.options);
	if (xprof_output_finish(&out)) {
		RETVAL_STRINGL_FAST(bytes.bytes, bytes.length);
	} else {
		xprof_throw_out_of_memory();
	}
	xprof_headroom_end(headroom);
	xprof_buffer_free(&bytes);
}

ZEND_METHOD(Xprof_Profile, save)
{
	HashTable *options = (HashTable *) &zend_empty_array;
	zend_string *path, *format = NULL;
	xprof_error error = {0};
	order wanted;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "P|Sh", &path, &format, &options) == FAILURE
		|| !parse_order(&wanted, ZEND_THIS, format, options, 2)) {
		RETURN_THROWS();
	}
	xprof_headroom headroom = xprof_headroom_begin();
	if (check_path(ZSTR_VAL(path), &error)
		&& xprof_save(wanted.profile, wanted.format, &wanted.options, ZSTR_VAL(path), &error)) {
		php_clear_stat_cache(false, NULL, 0);
	} else {
		zend_throw_exception_ex(xprof_exception_ce, 0, "Cannot save %s: %s", ZSTR_VAL(path), error.text);
	}
	xprof_headroom_end(headroom);
}
