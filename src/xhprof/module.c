#include "src/xhprof/module.h"

#include "ext/standard/info.h"
#include "php_ini.h"
#include "src/engine/engine.h"
#include "src/engine/names.h"
#include "src/php/functions.h"
#include "src/php/profile_class.h"
#include "src/platform/os.h"
#include "src/request/session.h"
#include "src/xhprof/samples.h"

/* These have the same values in xprof. */
#define XHPROF_FLAGS (XPROF_FLAG_NO_BUILTINS | XPROF_FLAG_CPU | XPROF_FLAG_MEMORY)

static xprof_text last_two_parts(xprof_text path)
{
	int separators = 0;

	for (size_t start = path.length; start > 0; start--) {
		if (IS_SLASH(path.bytes[start - 1]) && ++separators == 2) {
			return xprof_text_skip(path, start);
		}
	}
	return path;
}

/* How xhprof names files, statements and requests. */
static const xprof_naming_style naming = {.shorten_path = last_two_parts, .hides_files = true, .detail_mark = '#'};

/* As in xhprof, whatever is not a name or a list of names is passed over. */
static void read_ignored(xprof_options *options, zval *names)
{
	zval *name;

	if (Z_TYPE_P(names) == IS_STRING) {
		xprof_options_ignore(options, xprof_text_of_zstr(Z_STR_P(names)));
	}
	if (Z_TYPE_P(names) != IS_ARRAY) {
		return;
	}
	ZEND_HASH_FOREACH_VAL(Z_ARRVAL_P(names), name) {
		ZVAL_DEREF(name);
		if (Z_TYPE_P(name) == IS_STRING) {
			xprof_options_ignore(options, xprof_text_of_zstr(Z_STR_P(name)));
		}
	}
	ZEND_HASH_FOREACH_END();
}

static bool collects_additional_info(void)
{
	const zend_ini_entry *setting =
		zend_hash_str_find_ptr(EG(ini_directives), ZEND_STRL("xhprof.collect_additional_info"));

	return setting && setting->value && zend_ini_parse_bool(setting->value);
}

static ZEND_FUNCTION(xhprof_enable)
{
	zend_long flags = 0;
	zval *array = NULL;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "|lz", &flags, &array) == FAILURE) {
		RETURN_THROWS();
	}
	xprof_options options = {.flags = (uint32_t) (flags & XHPROF_FLAGS), .naming_style = &naming};
	zval *ignored = array && Z_TYPE_P(array) == IS_ARRAY
		? zend_hash_str_find_deref(Z_ARRVAL_P(array), ZEND_STRL("ignored_functions"))
		: NULL;

	if (!(flags & XPROF_FLAG_NO_BUILTINS) && collects_additional_info()) {
		options.flags |= XPROF_FLAG_IO;
	}
	if (ignored) {
		read_ignored(&options, ignored);
	}
	xprof_start_for_program(&options);
}

static ZEND_FUNCTION(xhprof_disable)
{
	ZEND_PARSE_PARAMETERS_NONE();
	if (xprof_program_is_profiling()) {
		xprof_engine_open_builtin(XPROF_TEXT("xhprof_disable"));
		xprof_stop_with_edges(return_value);
	}
}

static ZEND_FUNCTION(xhprof_sample_enable)
{
	zend_long interval_us = zend_ini_long(ZEND_STRL("xhprof.sampling_interval"), 0);
	xprof_options options = {
		.flags = XPROF_FLAG_SAMPLE,
		.naming_style = &naming,
		.interval_us = MAX(XPROF_MIN_INTERVAL_US, MIN(interval_us, XPROF_MAX_INTERVAL_US)),
	};

	ZEND_PARSE_PARAMETERS_NONE();
	/* xhprof samples when the time of day is a multiple of the interval. */
	options.first_tick_us = options.interval_us - xprof_os_epoch_us() % options.interval_us;
	xprof_start_for_program(&options);
}

static ZEND_FUNCTION(xhprof_sample_disable)
{
	ZEND_PARSE_PARAMETERS_NONE();
	if (!xprof_program_is_profiling()) {
		RETURN_NULL();
	}
	xprof_profile *profile = xprof_session_finish();
	if (!profile
		|| !xprof_xhprof_samples(profile, zend_ini_long(ZEND_STRL("xhprof.sampling_depth"), 0), return_value)) {
		xprof_throw_out_of_memory();
	}
	xprof_profile_free(profile);
}

ZEND_BEGIN_ARG_INFO_EX(no_arguments, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(enable_arguments, 0, 0, 0)
ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, flags, IS_LONG, 0, "0")
ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, options, IS_MIXED, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(disable_arguments, 0, 0, IS_ARRAY, 1)
ZEND_END_ARG_INFO()

/* clang-format off */
static const zend_function_entry functions[] = {
	ZEND_FE(xhprof_enable, enable_arguments)
	ZEND_FE(xhprof_disable, disable_arguments)
	ZEND_FE(xhprof_sample_enable, no_arguments)
	ZEND_FE(xhprof_sample_disable, disable_arguments)
	ZEND_FE_END
};

/* xhprof.output_dir is for PHP code, such as xhprof's own viewer, to read. */
PHP_INI_BEGIN()
	PHP_INI_ENTRY("xhprof.output_dir", "", PHP_INI_ALL, NULL)
	PHP_INI_ENTRY("xhprof.sampling_interval", "100000", PHP_INI_ALL, NULL)
	PHP_INI_ENTRY("xhprof.sampling_depth", "2147483647", PHP_INI_ALL, NULL)
	PHP_INI_ENTRY("xhprof.collect_additional_info", "0", PHP_INI_ALL, NULL)
PHP_INI_END()
/* clang-format on */

static PHP_MINIT_FUNCTION(xhprof)
{
	REGISTER_INI_ENTRIES();
	REGISTER_LONG_CONSTANT("XHPROF_FLAGS_NO_BUILTINS", XPROF_FLAG_NO_BUILTINS, CONST_CS | CONST_PERSISTENT);
	REGISTER_LONG_CONSTANT("XHPROF_FLAGS_CPU", XPROF_FLAG_CPU, CONST_CS | CONST_PERSISTENT);
	REGISTER_LONG_CONSTANT("XHPROF_FLAGS_MEMORY", XPROF_FLAG_MEMORY, CONST_CS | CONST_PERSISTENT);
	return SUCCESS;
}

static PHP_MSHUTDOWN_FUNCTION(xhprof)
{
	UNREGISTER_INI_ENTRIES();
	return SUCCESS;
}

static PHP_MINFO_FUNCTION(xhprof)
{
	php_info_print_table_start();
	php_info_print_table_row(2, "Provided by", "xprof " PHP_XPROF_VERSION);
	php_info_print_table_end();
	DISPLAY_INI_ENTRIES();
}

static zend_module_entry xhprof_module = {
	STANDARD_MODULE_HEADER,
	"xhprof",
	functions,
	PHP_MINIT(xhprof),
	PHP_MSHUTDOWN(xhprof),
	NULL,
	NULL,
	PHP_MINFO(xhprof),
	"2.3.10+xprof", /* clients compare it with the versions of xhprof that they know */
	STANDARD_MODULE_PROPERTIES,
};

void xprof_xhprof_register(void)
{
	zend_module_entry *starting = EG(current_module);

	if (zend_hash_str_exists(&module_registry, ZEND_STRL("xhprof"))) {
		zend_error(E_CORE_WARNING, "xprof.xhprof_compat has no effect, because the xhprof extension is loaded");
		return;
	}
	/* The engine is going through the list of modules, and will come to this one. */
	zend_register_internal_module(&xhprof_module);
	EG(current_module) = starting;
}
