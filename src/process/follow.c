#include "src/process/follow.h"

#include "SAPI.h"
#include "ext/standard/php_array.h"
#include "ext/standard/url.h"
#include "php_globals.h"
#include "src/base/list.h"
#include "src/base/path.h"
#include "src/engine/builtin.h"
#include "src/platform/file.h"
#include "src/platform/folder.h"
#include "src/platform/os.h"
#include "src/process/php_command.h"
#include "src/request/automatic.h"
#include "src/request/outcome.h"
#include "src/request/request.h"

#define SCRIPT "script"
#define RESTART "restart"
#define CHILD "child"

/* Each takes its command first. */
static struct {
	const char *name;
	zif_handler next;
} starters[] = {
	{"proc_open", NULL}, {"popen", NULL}, {"exec", NULL}, {"system", NULL}, {"passthru", NULL}, {"shell_exec", NULL}};

static zif_handler next_exec;
static zif_handler next_fork;

/* Only the command line has these. */
static const char *role;    /* NULL in a fork that is not followed */
static xprof_buffer script; /* absolute, with a NUL */

static const char *setting(const char *name)
{
	char *value;

	return cfg_get_string(name, &value) == SUCCESS ? value : "";
}

static bool wants_children(void)
{
	return *setting("xprof_cli.children") == '1';
}

static const char *folder(void)
{
	return setting("xprof_cli.folder");
}

bool xprof_follow_is_on(void)
{
	return *folder() && strcmp(sapi_module.name, "cli") == 0;
}

bool xprof_follow_is_followed(void)
{
	return role && strcmp(role, SCRIPT) != 0;
}

bool xprof_follow_is_over(void)
{
	return xprof_follow_is_followed() && VCWD_ACCESS(folder(), F_OK) != 0;
}

void xprof_follow_name_file(xprof_buffer *path)
{
	xprof_error error = {0};
	xprof_new_file file;

	if (!xprof_path_format(path, "%s%c%" PRId64 "-%" PRId64 "-%s", folder(), DEFAULT_SLASH, xprof_os_epoch_us(),
			xprof_os_pid(), role)) {
		return;
	}
	if (xprof_file_create(&file, path->bytes, &error)) {
		xprof_file_write(&file, xprof_buffer_text(&xprof_request_current()->subject));
		xprof_file_finish(&file);
	}
	path->length--;
	xprof_buffer_append(path, XPROF_TEXT(".xprof"));
}

/* What takes over from a child is still a child. */
static const char *role_of_successor(void)
{
	return strcmp(role, CHILD) == 0 ? CHILD : RESTART;
}

/* False if there is no folder to save in. Only the script makes it: later its absence means that the run is over. */
static bool make_options(zval *options, const char *next_role)
{
	const char *encoded = setting("xprof_cli.options");
	xprof_error error = {0};

	if (xprof_follow_is_followed() ? xprof_follow_is_over() : !xprof_folder_make_private(folder(), &error)) {
		return false;
	}
	array_init(options);
	for (xprof_text list = xprof_text_of(encoded), item; xprof_list_next(&list, &item);) {
		zend_string *option = zend_string_init(item.bytes, item.length, false);

		ZSTR_LEN(option) = php_raw_url_decode(ZSTR_VAL(option), ZSTR_LEN(option));
		add_next_index_str(options, option);
	}
	add_next_index_str(options, zend_strpprintf(0, "-dxprof_cli.options=\"%s\"", encoded));
	add_next_index_str(options, zend_strpprintf(0, "-dxprof_cli.role=%s", next_role));
	return true;
}

static const char *word_at(const xprof_command_line *line, zend_long index)
{
	const zval *word = zend_hash_index_find(Z_ARRVAL(line->words), (zend_ulong) index);

	return word ? Z_STRVAL_P(word) : "";
}

/* Whether it ends in this script and its arguments. */
static bool is_restart(const xprof_command_line *line)
{
	const sapi_request_info *request = &SG(request_info);
	const zend_long first = (zend_long) zend_hash_num_elements(Z_ARRVAL(line->words)) - request->argc;

	for (int i = 1; i < request->argc; i++) {
		if (strcmp(word_at(line, first + i), request->argv[i]) != 0) {
			return false;
		}
	}
	return first > 0 && xprof_is_same_file(word_at(line, first), script.bytes);
}

/* Calls the handler as if `count` values, which it takes over, had been the first arguments. */
static void call_with(
	zif_handler handler, zend_function *function, zval *values, uint32_t count, INTERNAL_FUNCTION_PARAMETERS)
{
	const uint32_t total = MAX(count, ZEND_NUM_ARGS());
	zend_execute_data *call = zend_vm_stack_push_call_frame(ZEND_CALL_TOP_FUNCTION, function, total, NULL);

	for (uint32_t i = 0; i < total; i++) {
		if (i < count) {
			ZVAL_COPY_VALUE(ZEND_CALL_ARG(call, i + 1), &values[i]);
		} else {
			ZVAL_COPY(ZEND_CALL_ARG(call, i + 1), ZEND_CALL_ARG(execute_data, i + 1));
		}
	}
	call->prev_execute_data = EX(prev_execute_data);
	EG(current_execute_data) = call;
	handler(call, return_value);
	EG(current_execute_data) = execute_data;
	zend_vm_stack_free_args(call);
	zend_vm_stack_free_call_frame(call);
}

static bool extend(const zval *command, zval *extended)
{
	xprof_command_line line;
	zval options;

	xprof_command_line_read(&line, command);

	const bool restarts = is_restart(&line);
	const bool follows = (restarts || wants_children()) && xprof_is_this_php(word_at(&line, 0))
		&& make_options(&options, restarts ? role_of_successor() : CHILD);
	if (follows) {
		xprof_command_line_extend(&line, command, &options, extended);
		zval_ptr_dtor(&options);
	}
	zval_ptr_dtor(&line.words);
	return follows;
}

static ZEND_NAMED_FUNCTION(on_start)
{
	size_t which = 0;
	zval command;

	while (which < XPROF_COUNT_OF(starters) - 1
		&& strcmp(starters[which].name, ZSTR_VAL(EX(func)->common.function_name)) != 0) {
		which++;
	}
	if (role && ZEND_NUM_ARGS() > 0 && extend(ZEND_CALL_ARG(execute_data, 1), &command)) {
		call_with(starters[which].next, EX(func), &command, 1, INTERNAL_FUNCTION_PARAM_PASSTHRU);
	} else {
		starters[which].next(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	}
}

static ZEND_NAMED_FUNCTION(on_exec)
{
	zval *path = ZEND_CALL_ARG(execute_data, 1), *arguments = ZEND_CALL_ARG(execute_data, 2);
	const bool has_arguments = ZEND_NUM_ARGS() > 1;
	const bool is_valid = role && ZEND_NUM_ARGS() > 0 && Z_TYPE_P(path) == IS_STRING
		&& (!has_arguments || Z_TYPE_P(arguments) == IS_ARRAY);
	/* By its #! line. */
	const bool is_script = is_valid && PG(php_binary) && xprof_is_same_file(Z_STRVAL_P(path), script.bytes)
		&& VCWD_ACCESS(script.bytes, X_OK) == 0;
	zval values[2];

	if (!(is_script || (is_valid && xprof_is_same_file(Z_STRVAL_P(path), PG(php_binary))))
		|| !make_options(&values[1], role_of_successor())) {
		next_exec(INTERNAL_FUNCTION_PARAM_PASSTHRU);
		return;
	}
	ZVAL_STRING(&values[0], is_script ? PG(php_binary) : Z_STRVAL_P(path));
	if (is_script) {
		add_next_index_str(&values[1], zend_string_copy(Z_STR_P(path)));
	}
	if (has_arguments) {
		php_array_merge(Z_ARRVAL(values[1]), Z_ARRVAL_P(arguments));
	}
	call_with(next_exec, EX(func), values, XPROF_COUNT_OF(values), INTERNAL_FUNCTION_PARAM_PASSTHRU);
}

/* A fork often skips PHP's clean-up by _exit() in a shutdown function, as PHPStan's do. This one comes before that. */
static ZEND_FUNCTION(xprof_child_ends)
{
	xprof_buffer path = {0};

	if (xprof_follow_is_followed()) {
		xprof_automatic_save_so_far(xprof_outcome_ending(), &path);
	}
	xprof_buffer_free(&path);
}

ZEND_BEGIN_ARG_INFO_EX(no_parameters, 0, 0, 0)
ZEND_END_ARG_INFO()

static const zend_function_entry child_functions[] = {ZEND_FE(xprof_child_ends, no_parameters) ZEND_FE_END};

static void register_child_ends(zend_execute_data *fork)
{
	zend_function *function = zend_hash_str_find_ptr(CG(function_table), ZEND_STRL("register_shutdown_function"));
	zval name, result;

	if (function && function->type == ZEND_INTERNAL_FUNCTION) {
		ZVAL_STRING(&name, child_functions[0].fname);
		call_with(function->internal_function.handler, function, &name, 1, fork, &result);
	}
}

static ZEND_NAMED_FUNCTION(on_fork)
{
	next_fork(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	if (Z_TYPE_P(return_value) != IS_LONG || Z_LVAL_P(return_value) != 0) {
		return;
	}
	role = wants_children() ? CHILD : NULL;
	if (role) {
		xprof_automatic_follow();
		register_child_ends(execute_data);
	}
}

void xprof_follow_startup(void)
{
	if (!xprof_follow_is_on()) {
		return;
	}
	role = setting("xprof_cli.role");
	for (size_t i = 0; i < XPROF_COUNT_OF(starters); i++) {
		starters[i].next = xprof_builtin_replace(CG(function_table), starters[i].name, on_start);
	}
	next_exec = xprof_builtin_replace(CG(function_table), "pcntl_exec", on_exec);
	next_fork = xprof_builtin_replace(CG(function_table), "pcntl_fork", on_fork);
	if (wants_children()) {
		zend_register_functions(NULL, child_functions, NULL, MODULE_PERSISTENT);
	}
}

void xprof_follow_begin_request(void)
{
	if (role && !script.length && SG(request_info).path_translated) {
		xprof_path_append_absolute(&script, SG(request_info).path_translated);
		xprof_buffer_append_char(&script, '\0');
		if (script.failed) {
			xprof_buffer_free(&script);
		}
	}
}

void xprof_follow_shutdown(void)
{
	xprof_buffer_free(&script);
}
