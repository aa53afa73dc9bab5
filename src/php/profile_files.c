/* The methods of Xprof\Profile that read and write formats. */

#include "src/php/profile_class.h"

#include "Zend/zend_exceptions.h"
#include "ext/standard/php_filestat.h"
#include "src/engine/headroom.h"
#include "src/format/import/load.h"
#include "src/php/export_options.h"
#include "src/php/views.h"
#include "src/spool/save.h"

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
	bool edges_only = false;
	zend_string *path;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "P|b", &path, &edges_only) == FAILURE) {
		RETURN_THROWS();
	}
	xprof_headroom headroom = xprof_headroom_begin();
	xprof_profile *profile =
		check_path(ZSTR_VAL(path), &error) ? xprof_load_file(ZSTR_VAL(path), edges_only, &error) : NULL;
	if (profile) {
		xprof_profile_to_object(profile, return_value);
	} else {
		zend_throw_exception_ex(xprof_exception_ce, 0, "Cannot load %s: %s", ZSTR_VAL(path), error.text);
	}
	xprof_headroom_end(headroom);
}

ZEND_METHOD(Xprof_Profile, header)
{
	const char *stacks = NULL;
	xprof_error error = {0};
	bool with_objects = true;
	zend_string *path;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "P|b", &path, &with_objects) == FAILURE) {
		RETURN_THROWS();
	}
	xprof_headroom headroom = xprof_headroom_begin();
	xprof_profile *profile =
		check_path(ZSTR_VAL(path), &error) ? xprof_load_header(ZSTR_VAL(path), with_objects, &stacks, &error) : NULL;
	if (profile) {
		xprof_header_to_array(profile, stacks, return_value);
	} else {
		zend_throw_exception_ex(xprof_exception_ce, 0, "Cannot load %s: %s", ZSTR_VAL(path), error.text);
	}
	xprof_headroom_end(headroom);
	xprof_profile_free(profile);
}

ZEND_METHOD(Xprof_Profile, export)
{
	HashTable *options = (HashTable *) &zend_empty_array;
	xprof_buffer bytes = {0};
	xprof_error error = {0};
	zend_string *format;
	xprof_output out;
	xprof_export_request wanted;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "S|h", &format, &options) == FAILURE
		|| !xprof_export_request_parse(&wanted, ZEND_THIS, format, options, 1)) {
		RETURN_THROWS();
	}
	if (!xprof_format_check(wanted.format, wanted.profile, &error)) {
		zend_throw_exception_ex(xprof_exception_ce, 0, "Cannot export the profile: %s", error.text);
		RETURN_THROWS();
	}
	xprof_headroom headroom = xprof_headroom_begin();
	xprof_output_begin(&out, xprof_buffer_collect, &bytes);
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
	xprof_export_request wanted;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "P|Sh", &path, &format, &options) == FAILURE
		|| !xprof_export_request_parse(&wanted, ZEND_THIS, format, options, 2)) {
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
