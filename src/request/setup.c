#include "src/request/setup.h"

#include "Zend/zend_extensions.h"
#include "src/engine/headroom.h"
#include "src/engine/hook.h"
#include "src/request/sapi.h"

/* The frame is on the C stack, as the VM's may be gone. The result is null if there is no such builtin. */
static void call_builtin(const char *name, const zval *argument, zval *result)
{
	zend_function *function = zend_hash_str_find_ptr(CG(function_table), name, strlen(name));
	zend_execute_data *caller = EG(current_execute_data);
	union {
		zend_execute_data frame;
		zval slots[(sizeof(zend_execute_data) / sizeof(zval)) + 2];
	} call = {.frame = {.func = function, .prev_execute_data = caller}};

	ZVAL_NULL(result);
	if (function && function->type == ZEND_INTERNAL_FUNCTION) {
		ZEND_CALL_NUM_ARGS(&call.frame) = 1;
		ZVAL_COPY_VALUE(&call.slots[ZEND_CALL_FRAME_SLOT], argument);
		EG(current_execute_data) = &call.frame;
		function->internal_function.handler(&call.frame, result);
		EG(current_execute_data) = caller;
	}
}

static const zval *member(const zval *array, const char *key)
{
	return array && Z_TYPE_P(array) == IS_ARRAY ? zend_hash_str_find(Z_ARRVAL_P(array), key, strlen(key)) : NULL;
}

/* True is 1, and what is missing 0. */
static zend_long number(const zval *array, const char *key)
{
	const zval *value = member(array, key);

	return value && Z_TYPE_P(value) == IS_LONG ? Z_LVAL_P(value) : value && Z_TYPE_P(value) == IS_TRUE;
}

static xprof_opcache state_in(const zval *status)
{
	const zval *statistics = member(status, "opcache_statistics");

	if (number(status, "cache_full")) {
		return number(statistics, "num_cached_keys") < number(statistics, "max_cached_keys")
			? XPROF_OPCACHE_FULL
			: XPROF_OPCACHE_TOO_MANY_FILES;
	}
	if (number(statistics, "oom_restarts") || number(statistics, "hash_restarts")) {
		return number(statistics, "oom_restarts") ? XPROF_OPCACHE_TOO_SMALL : XPROF_OPCACHE_TOO_MANY_FILES;
	}
	const bool is_on = number(status, "opcache_enabled") || number(status, "file_cache_only")
		|| number(status, "restart_pending") || number(status, "restart_in_progress");

	return is_on ? XPROF_OPCACHE_ON : XPROF_OPCACHE_OFF;
}

static xprof_opcache opcache_state(void)
{
	const char *restriction = zend_ini_string(ZEND_STRL("opcache.restrict_api"), 0);
	zval with_scripts;
	zval status;

	/* It is not loaded. */
	if (!restriction) {
		return XPROF_OPCACHE_OFF;
	}
	/* Asking would raise a warning. */
	if (*restriction) {
		return xprof_raw_setting_is_on("opcache.enable", "1") ? XPROF_OPCACHE_UNKNOWN : XPROF_OPCACHE_OFF;
	}
	ZVAL_FALSE(&with_scripts);
	call_builtin("opcache_get_status", &with_scripts, &status);
	const xprof_opcache state = Z_TYPE(status) == IS_NULL ? XPROF_OPCACHE_UNKNOWN : state_in(&status);

	zval_ptr_dtor(&status);
	return state;
}

/* Its setting does not tell: XDEBUG_MODE overrides it, and FPM hides that variable from its workers. */
static bool is_xdebug_on(void)
{
	zval topic;
	zval modes;

	ZVAL_STRING(&topic, "mode");
	call_builtin("xdebug_info", &topic, &modes);
	const bool is_on = Z_TYPE(modes) == IS_ARRAY && zend_hash_num_elements(Z_ARRVAL(modes));

	zval_ptr_dtor(&topic);
	zval_ptr_dtor(&modes);
	return is_on;
}

void xprof_setup_describe(xprof_profile *profile)
{
	const xprof_headroom headroom = xprof_headroom_begin();
	xprof_meta *meta = &profile->meta;

	/* A command compiles its files once, whatever opcache does. */
	meta->opcache = xprof_sapi_is_command() ? XPROF_OPCACHE_UNKNOWN : opcache_state();
	meta->xdebug = zend_get_extension("Xdebug") && is_xdebug_on();
	xprof_headroom_end(headroom);
	if (meta->xdebug) {
		xprof_profile_note(
			profile, "xdebug", "Xdebug was on, and its work is in every call's time. Set XDEBUG_MODE=off.");
	}
}
