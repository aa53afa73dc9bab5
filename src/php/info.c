#include "src/php/info.h"

#include "ext/standard/info.h"
#include "src/base/settings.h"
#include "src/engine/engine.h"
#include "src/format/format.h"
#include "src/php/export_options.h"
#include "src/php/views.h"
#include "src/request/clock.h"
#include "src/request/flags.h"

static xprof_hook_choice hook_in_use(void)
{
	xprof_hook_choice hook = *xprof_engine_hook();

	if (XPROF_SETTING(hook) == XPROF_HOOK_OFF) {
		hook.kind = XPROF_HOOK_OFF;
		hook.reason = "xprof.hook asks for it";
	}
	return hook;
}

void xprof_info_print(zend_module_entry *module)
{
	xprof_hook_choice hook = hook_in_use();
	xprof_clock_choice clock = xprof_clock_choose();

	php_info_print_table_start();
	php_info_print_table_row(2, "Version", PHP_XPROF_VERSION);
	php_info_print_table_row(2, "Hook", xprof_hook_names[hook.kind]);
	php_info_print_table_row(2, "Hook chosen because", hook.reason);
	php_info_print_table_row(2, "Clock", clock.name);
	php_info_print_table_row(2, "Clock chosen because", clock.reason);
	php_info_print_table_row(2, "Pinned to a CPU while profiling", clock.pin ? "yes" : "no");
	php_info_print_table_end();
	display_ini_entries(module);
}

static void flags_to_array(zval *array)
{
	char name[XPROF_FLAG_NAME_BYTES];

	array_init(array);
	for (uint32_t bit = 1; bit; bit <<= 1) {
		if (xprof_flag_name(bit, name).length) {
			add_assoc_long(array, name, (zend_long) bit);
		}
	}
}

static void formats_to_array(zval *array)
{
	array_init(array);
	for (const xprof_format *format = xprof_formats; format->name; format++) {
		zval row, options;

		array_init(&row);
		add_assoc_string(&row, "suffix", format->suffix);
		xprof_export_option_names(format, &options);
		add_assoc_zval(&row, "options", &options);
		add_assoc_zval(array, format->name, &row);
	}
}

ZEND_FUNCTION(xprof_info)
{
	static const xprof_profile with_every_metric = {.metrics = XPROF_METRIC_BIT(XPROF_METRIC_COUNT) - 1};
	xprof_hook_choice hook = hook_in_use();
	xprof_clock_choice clock = xprof_clock_choose();
	zval list;

	ZEND_PARSE_PARAMETERS_NONE();
	array_init(return_value);
	add_assoc_string(return_value, "version", PHP_XPROF_VERSION);
	add_assoc_string(return_value, "hook", xprof_hook_names[hook.kind]);
	add_assoc_string(return_value, "hook_reason", hook.reason);
	add_assoc_string(return_value, "clock", clock.name);
	add_assoc_string(return_value, "clock_reason", clock.reason);
	add_assoc_bool(return_value, "pinned", clock.pin);
	flags_to_array(&list);
	add_assoc_zval(return_value, "flags", &list);
	xprof_metrics_to_array(&with_every_metric, &list);
	add_assoc_zval(return_value, "metrics", &list);
	formats_to_array(&list);
	add_assoc_zval(return_value, "formats", &list);
}

ZEND_FUNCTION(xprof_check_flags)
{
	xprof_error error = {0};
	zend_string *list;
	uint32_t flags;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "S", &list) == FAILURE) {
		RETURN_THROWS();
	}
	if (!xprof_flags_check(xprof_text_of_zstr(list), &flags, &error)) {
		RETURN_STRING(error.text);
	}
}
