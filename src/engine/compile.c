#include "src/engine/compile.h"

#include "src/engine/bailout.h"
#include "src/engine/builtin.h"
#include "src/engine/calls.h"
#include "src/engine/context.h"
#include "src/engine/proxy.h"

static zend_op_array *(*next_compile_file)(zend_file_handle *file, int type);
static zend_op_array *(*next_compile_string)(XPROF_COMPILE_STRING_PARAMETERS);
static zif_handler next_opcache_compile_file;

static bool set_compiling(bool compiling)
{
	bool was_compiling = xprof_context_now->compiling;

	xprof_context_now->compiling = compiling;
	xprof_proxy_sync();
	return was_compiling;
}

/* Runs a statement in the compiling state, which a bailout must not leave behind. */
#define WHILE_COMPILING(statement) \
	do { \
		const bool was_compiling = set_compiling(true); \
		volatile bool bailed_out; \
		XPROF_CATCH_BAILOUT(bailed_out, statement); \
		set_compiling(was_compiling); \
		if (bailed_out) { \
			zend_bailout(); \
		} \
	} while (0)

static bool is_tracing(void)
{
	if (xprof_rec.recording && CG(unclean_shutdown)) {
		xprof_calls_close_abandoned(EG(current_execute_data));
	}
	return xprof_rec.recording && !xprof_context_now->muted;
}

static xprof_symbol *load_symbol(const zend_string *path)
{
	xprof_function named;

	return xprof_symbol_of_name(xprof_name_load(&xprof_symbols.namer, xprof_text_of_zstr(path), &named), &named);
}

/* Whether `include` will take this file's value without running it, which the observer would not hear of. */
static bool will_not_run(const zend_op_array *code)
{
	const zend_execute_data *includer = EG(current_execute_data);

	return XPROF_ENGINE_SKIPS_CONSTANT_FILES && code->last == 1 && code->opcodes[0].opcode == ZEND_RETURN
		&& code->opcodes[0].op1_type == IS_CONST && zend_execute_ex == execute_ex && includer && includer->func
		&& ZEND_USER_CODE(includer->func->type) && !EG(exception);
}

static zend_op_array *run_compile_file(zend_file_handle *file, int type)
{
	zend_op_array *volatile code = NULL;

	WHILE_COMPILING(code = next_compile_file(file, type));
	return code;
}

/* Which file a path means is known only afterwards: resolving it beforehand could run a stream wrapper's code. */
static zend_op_array *compile_file_proxy(zend_file_handle *file, int type)
{
	if (!is_tracing()) {
		return run_compile_file(file, type);
	}
	bool opened =
		xprof_recorder_open(load_symbol(file->opened_path ? file->opened_path : file->filename), NULL, file, 1);
	const xprof_readings since = xprof_rec.meters.now;
	zend_op_array *code = run_compile_file(file, type);

	if (opened && code && xprof_rec.top->frame == file) {
		xprof_symbol *resolved = load_symbol(code->filename);

		if (xprof_rec.recording) {
			xprof_recorder_rename_top(resolved, &since);
		}
	}
	if (opened) {
		xprof_recorder_close_through(file);
	}
	if (code && is_tracing() && will_not_run(code)
		&& xprof_recorder_open(xprof_symbol_of_function((zend_function *) code), NULL, code, 1)) {
		xprof_recorder_pop(code);
	}
	return code;
}

static bool open_eval(const char *filename, const void *frame)
{
	xprof_function named;
	bool ok = xprof_name_eval(&xprof_symbols.namer, xprof_text_of(filename), &named);

	return xprof_recorder_open(xprof_symbol_of_name(ok, &named), NULL, frame, 1);
}

static zend_op_array *compile_string_proxy(XPROF_COMPILE_STRING_PARAMETERS)
{
	zend_op_array *volatile code = NULL;
	const char frame = 0;
	const bool opened = is_tracing() && open_eval(filename, &frame);

	WHILE_COMPILING(code = next_compile_string(XPROF_COMPILE_STRING_ARGUMENTS));
	if (opened) {
		xprof_recorder_close_through(&frame);
	}
	return code;
}

/* It calls opcache's compiler directly, and what it caches is run by later requests. */
static ZEND_NAMED_FUNCTION(opcache_compile_file_proxy)
{
	WHILE_COMPILING(next_opcache_compile_file(INTERNAL_FUNCTION_PARAM_PASSTHRU));
}

void xprof_compile_install(void)
{
	next_compile_file = zend_compile_file;
	zend_compile_file = compile_file_proxy;
	next_compile_string = zend_compile_string;
	zend_compile_string = compile_string_proxy;
	next_opcache_compile_file =
		xprof_builtin_replace(CG(function_table), "opcache_compile_file", opcache_compile_file_proxy);
}

void xprof_compile_shutdown(void)
{
	if (zend_compile_file == compile_file_proxy) {
		zend_compile_file = next_compile_file;
	}
	if (zend_compile_string == compile_string_proxy) {
		zend_compile_string = next_compile_string;
	}
}
