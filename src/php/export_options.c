#include "src/php/export_options.h"

#include "src/base/error.h"
#include "src/php/profile_class.h"

/* Each parser's error is a clause that can follow the option's name. */
static bool parse_metric(xprof_export_request *request, const zval *value, xprof_error *error)
{
	request->options.metric = xprof_metric_named(xprof_text_of_zstr(Z_STR_P(value)));
	if (xprof_profile_has(request->profile, request->options.metric)) {
		return true;
	}
	char keys[200] = "";
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		if (xprof_profile_has(request->profile, metric)) {
			strlcat(keys, metric ? ", " : "", sizeof(keys));
			strlcat(keys, xprof_metrics[metric].key, sizeof(keys));
		}
	}
	return xprof_fail(error, "must be one that this profile has (%s), \"%s\" given", keys,
		XPROF_QUOTE(xprof_text_of_zstr(Z_STR_P(value))));
}

static bool parse_unit(xprof_export_request *request, const zval *value, xprof_error *error)
{
	static const char *const units[] = {"ns", "us", "ms"};

	request->options.unit_ns = 1;
	for (size_t i = 0; i < XPROF_COUNT_OF(units); i++, request->options.unit_ns *= 1000) {
		if (xprof_text_is(xprof_text_of_zstr(Z_STR_P(value)), units[i])) {
			return true;
		}
	}
	return xprof_fail(error, "must be ns, us or ms");
}

static bool parse_nodes(xprof_export_request *request, const zval *value, xprof_error *error)
{
	if (Z_LVAL_P(value) < 1 || Z_LVAL_P(value) > XPROF_DOT_MAX_NODES) {
		return xprof_fail(error, "must be from 1 to %d", XPROF_DOT_MAX_NODES);
	}
	request->options.nodes = (uint32_t) Z_LVAL_P(value);
	return true;
}

static bool parse_focus(xprof_export_request *request, const zval *value, xprof_error *error)
{
	xprof_text name = xprof_text_of_zstr(Z_STR_P(value));

	request->options.focus = xprof_profile_find_function(request->profile, name);
	return request->options.focus != XPROF_NONE
		|| xprof_fail(error, "must be a function of this profile, \"%s\" given", XPROF_QUOTE(name));
}

static const struct {
	const char *name;
	xprof_export_option bit;
	int type;
	bool (*parse)(xprof_export_request *request, const zval *value, xprof_error *error);
} known_options[] = {
	{"metric", XPROF_OPTION_METRIC, IS_STRING, parse_metric},
	{"unit", XPROF_OPTION_UNIT, IS_STRING, parse_unit},
	{"nodes", XPROF_OPTION_NODES, IS_LONG, parse_nodes},
	{"focus", XPROF_OPTION_FOCUS, IS_STRING, parse_focus},
};

void xprof_export_option_names(const xprof_format *format, zval *list)
{
	array_init(list);
	for (size_t i = 0; i < XPROF_COUNT_OF(known_options); i++) {
		if (format->options & known_options[i].bit) {
			add_next_index_string(list, known_options[i].name);
		}
	}
}

/* The first option that is wrong. */
typedef struct {
	enum {
		NO_MISTAKE,
		NOT_TAKEN,
		WRONG_TYPE,
		WRONG_VALUE
	} kind;
	xprof_quotation option;
	xprof_error reason;
} mistake;

static void parse_option(xprof_export_request *request, xprof_text name, const zval *value, mistake *found)
{
	size_t i = 0;

	while (i < XPROF_COUNT_OF(known_options) && !xprof_text_is(name, known_options[i].name)) {
		i++;
	}
	found->option = xprof_quote(name);
	if (i == XPROF_COUNT_OF(known_options) || !(request->format->options & known_options[i].bit)) {
		found->kind = NOT_TAKEN;
		xprof_fail(&found->reason, "does not go with the format %s", request->format->name);
	} else if (Z_TYPE_P(value) != known_options[i].type) {
		found->kind = WRONG_TYPE;
		xprof_fail(&found->reason, "must be of type %s, %s given", zend_get_type_by_const(known_options[i].type),
			zend_zval_type_name(value));
	} else if (!known_options[i].parse(request, value, &found->reason)) {
		found->kind = WRONG_VALUE;
	}
}

static mistake parse_options(xprof_export_request *request, HashTable *options)
{
	char digits[XPROF_INT_BYTES];
	mistake found = {0};
	zend_ulong index;
	zend_string *name;
	zval *value;

	ZEND_HASH_FOREACH_KEY_VAL(options, index, name, value) {
		ZVAL_DEREF(value);
		parse_option(
			request, name ? xprof_text_of_zstr(name) : xprof_text_of_int((zend_long) index, digits), value, &found);
		if (found.kind != NO_MISTAKE) {
			break;
		}
	}
	ZEND_HASH_FOREACH_END();
	return found;
}

static bool begin(xprof_export_request *request, zval *object, const zend_string *format, uint32_t format_argument)
{
	*request = (xprof_export_request){xprof_profile_of(object),
		format ? xprof_format_named(xprof_text_of_zstr(format)) : xprof_formats, XPROF_EXPORT_DEFAULTS};
	if (request->profile && !xprof_profile_has(request->profile, XPROF_WT)) {
		request->options.metric = XPROF_CT;
	}
	if (request->profile && !request->format) {
		zend_argument_value_error(format_argument, "must be " XPROF_FORMAT_NAMES ", \"%s\" given", ZSTR_VAL(format));
	}
	return request->profile && request->format;
}

bool xprof_export_request_parse(xprof_export_request *request, zval *profile_object, const zend_string *format,
	HashTable *options, uint32_t format_argument)
{
	if (!begin(request, profile_object, format, format_argument)) {
		return false;
	}
	mistake found = parse_options(request, options);
	if (found.kind == NOT_TAKEN) {
		zend_argument_value_error(format_argument + 1, "has the option \"%s\", which the format %s does not take",
			found.option.text, request->format->name);
	} else if (found.kind == WRONG_TYPE) {
		zend_argument_type_error(format_argument + 1, "option \"%s\" %s", found.option.text, found.reason.text);
	} else if (found.kind == WRONG_VALUE) {
		zend_argument_value_error(format_argument + 1, "option \"%s\" %s", found.option.text, found.reason.text);
	}
	return found.kind == NO_MISTAKE;
}

ZEND_METHOD(Xprof_Profile, checkExport)
{
	xprof_export_request request;
	zend_string *format;
	HashTable *options;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "Sh", &format, &options) == FAILURE
		|| !begin(&request, ZEND_THIS, format, 1)) {
		RETURN_THROWS();
	}
	mistake found = parse_options(&request, options);
	if (found.kind != NO_MISTAKE) {
		array_init(return_value);
		add_assoc_string(return_value, "option", found.option.text);
		add_assoc_string(return_value, "reason", found.reason.text);
	}
}
