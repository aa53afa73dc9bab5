/* The functions that start, stop and ask about a profile. */

#include "src/php/functions.h"

#include "Zend/zend_exceptions.h"
#include "src/engine/headroom.h"
#include "src/php/edges.h"
#include "src/php/profile_class.h"
#include "src/record/absence.h"
#include "src/request/automatic.h"
#include "src/request/source.h"
#include "src/request/session.h"

#define MAX_STATUS 999

bool xprof_program_is_profiling(void)
{
	return xprof_session_is_running() && !xprof_automatic_is_running();
}

bool xprof_start_for_program(xprof_options *options)
{
	if (xprof_program_is_profiling()) {
		xprof_options_free(options);
		return false;
	}
	/* An automatic profile does not give way to one that cannot start. */
	if (!xprof_session_refusal(options->flags)) {
		xprof_automatic_give_way();
	}
	const char *refusal = xprof_session_start(options);
	if (refusal) {
		zend_throw_exception_ex(xprof_exception_ce, 0, "Cannot start a profile, because %s", refusal);
	}
	return !refusal;
}

void xprof_stop_with_edges(zval *edges)
{
	xprof_profile *profile = xprof_session_finish();
	xprof_headroom headroom = xprof_headroom_begin();

	if (!profile || !xprof_edges_to_array(profile, edges)) {
		xprof_throw_out_of_memory();
	}
	xprof_headroom_end(headroom);
	xprof_profile_free(profile);
}

ZEND_FUNCTION(xprof_enable)
{
	zend_long flags = 0;
	HashTable *array = (HashTable *) &zend_empty_array;
	xprof_options options = {0};

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "|lh", &flags, &array) == FAILURE) {
		RETURN_THROWS();
	}
	if (!xprof_options_parse(&options, flags, array)) {
		xprof_options_free(&options);
		RETURN_THROWS();
	}
	RETURN_BOOL(xprof_start_for_program(&options));
}

ZEND_FUNCTION(xprof_disable)
{
	ZEND_PARSE_PARAMETERS_NONE();
	if (xprof_program_is_profiling()) {
		xprof_stop_with_edges(return_value);
	}
}

ZEND_FUNCTION(xprof_stop)
{
	ZEND_PARSE_PARAMETERS_NONE();
	if (!xprof_program_is_profiling()) {
		RETURN_NULL();
	}
	xprof_profile_to_object(xprof_session_finish(), return_value);
}

ZEND_FUNCTION(xprof_enabled)
{
	ZEND_PARSE_PARAMETERS_NONE();
	RETURN_BOOL(xprof_session_is_running());
}

ZEND_FUNCTION(xprof_snapshot)
{
	ZEND_PARSE_PARAMETERS_NONE();
	if (!xprof_session_is_running() || xprof_recorder_is_away()) {
		RETURN_NULL();
	}
	xprof_profile_to_object(xprof_session_profile(XPROF_ENDING_RUNNING), return_value);
}

ZEND_FUNCTION(xprof_label)
{
	zend_string *key, *value;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "SS", &key, &value) == FAILURE) {
		RETURN_THROWS();
	}
	if (xprof_request_current()->is_open) {
		xprof_request_label(xprof_request_current(), xprof_text_of_zstr(key), xprof_text_of_zstr(value));
	}
	if (xprof_session_is_running() && !xprof_recorder_is_away()) {
		xprof_session_label(xprof_text_of_zstr(key), xprof_text_of_zstr(value));
	}
}

ZEND_FUNCTION(xprof_auto_start)
{
	zend_string *route = NULL;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "|S!", &route) == FAILURE) {
		RETURN_THROWS();
	}
	RETURN_BOOL(xprof_source_start(xprof_text_of_zstr(route)));
}

ZEND_FUNCTION(xprof_auto_save)
{
	xprof_buffer path = {0};
	zend_long status = 0;
	bool lacks_status = true, failed = false;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "|l!b", &status, &lacks_status, &failed) == FAILURE) {
		RETURN_THROWS();
	}
	if (status < 0 || status > MAX_STATUS) {
		zend_argument_value_error(1, "must be an HTTP status or an exit status, from 0 to %d", MAX_STATUS);
		RETURN_THROWS();
	}
	if (xprof_source_save((xprof_reported_end){!lacks_status, (int32_t) status, failed}, &path)) {
		xprof_headroom headroom = xprof_headroom_begin();

		RETVAL_STRINGL(path.bytes, path.length);
		xprof_headroom_end(headroom);
	}
	xprof_buffer_free(&path);
}

ZEND_FUNCTION(xprof_auto_discard)
{
	ZEND_PARSE_PARAMETERS_NONE();
	RETURN_BOOL(xprof_source_discard());
}
