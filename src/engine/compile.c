#include "src/engine/compile.h"

#include "src/engine/bailout.h"
#include "src/engine/builtin.h"
#include "src/engine/calls.h"
#include "src/engine/context.h"
#include "src/engine/proxy.h"
#include "src/engine/watch.h"

static zend_op_array *(*next_compile_file)(zend_file_handle *file, int type);
static zend_op_array *(*next_compile_string)(XPROF_COMPILE_STRING_PARAMETERS);
static zif_handler next_opcache_compile_file;
static zend_ast_process_t next_ast_process;

ZEND_TLS uint64_t cached_lines;

static bool set_compiling(bool compiling)
{
	bool was_compiling = xprof_context_now->compiling;

	xprof_context_now->compiling = compiling;
	xprof_proxy_sync();
	return was_compiling;
}

/* Runs a statement in the compiling state, and then another one, even after a bailout. */
#define WHILE_COMPILING(statement, afterwards) \
	do { \
		const bool was_compiling = set_compiling(true); \
		volatile bool bailed_out; \
		XPROF_CATCH_BAILOUT(bailed_out, statement); \
		set_compiling(was_compiling); \
		afterwards; \
		if (bailed_out) { \
			zend_bailout(); \
		} \
		if (UNEXPECTED(xprof_watch.on_compiled)) { \
			xprof_watch.on_compiled(); \
		} \
	} while (0)

static bool is_tracing(void)
{
	xprof_calls_close_abandoned(EG(current_execute_data));
	xprof_earlier_frames_update(EG(current_execute_data));
	return xprof_recorder_is_tracing() && !xprof_context_now->muted;
}

/* Whether `include` will take this file's value without running it, which the observer would not hear of. */
static bool will_not_run(const zend_op_array *code)
{
	const zend_execute_data *includer = EG(current_execute_data);

	return XPROF_ENGINE_SKIPS_CONSTANT_FILES && zend_execute_ex == execute_ex && code->last == 1
		&& code->opcodes[0].opcode == ZEND_RETURN && code->opcodes[0].op1_type == IS_CONST && includer && includer->func
		&& ZEND_USER_CODE(includer->func->type) && !EG(exception);
}

typedef struct {
	zend_string *path; /* as the program wrote it */
	xprof_code code;
	xprof_draft draft;
} load;

static load begin_load(const zend_file_handle *file)
{
	load asked = {.path = zend_string_copy(file->opened_path ? file->opened_path : file->filename)};

	asked.code = xprof_code_of_load(asked.path);
	/* If a URL with a password cannot be opened, some PHP versions garble it in place, past the scrubber's rules. */
	if (xprof_text_has(xprof_text_of_zstr(asked.path), '@')) {
		asked.code = xprof_code_of_symbol(xprof_code_symbol(asked.code));
	}
	asked.draft = xprof_recorder_open_draft(asked.code, true);
	return asked;
}

static void end_load(const load *asked, const zend_op_array *code)
{
	/* The rules are about to read the path, and the VM the opcodes. Their cache misses can overlap. */
	if (code) {
		XPROF_PREFETCH(code->opcodes, 0);
		XPROF_PREFETCH(code->filename, 0);
		XPROF_PREFETCH(code->filename, sizeof(zend_string) + ZSTR_LEN(asked->path));
	}
	if (xprof_recorder_has_draft(asked->draft)) {
		xprof_recorder_close_draft(
			asked->draft, code ? xprof_code_of_file(code, XPROF_LINE_OF_LOAD) : xprof_code_made_to_last(asked->code));
	}
	zend_string_release(asked->path);
	if (code && is_tracing() && will_not_run(code)) {
		xprof_recorder_open(xprof_code_of_function((const zend_function *) code));
		xprof_recorder_close();
	}
}

/* Which file a path means is known only afterwards: resolving it beforehand could run a stream wrapper's code. */
static zend_op_array *compile_file_proxy(zend_file_handle *file, int type)
{
	zend_op_array *volatile code = NULL;

	if (!is_tracing()) {
		WHILE_COMPILING(code = next_compile_file(file, type), (void) 0);
		return code;
	}
	const load asked = begin_load(file);

	WHILE_COMPILING(code = next_compile_file(file, type), end_load(&asked, code));
	return code;
}

static void open_eval(const char *filename)
{
	xprof_function named;
	bool ok = xprof_name_eval(xprof_code_namer(), xprof_text_of(filename), &named);

	xprof_recorder_open(xprof_code_of_name(ok, &named));
}

static zend_op_array *compile_string_proxy(XPROF_COMPILE_STRING_PARAMETERS)
{
	zend_op_array *volatile code = NULL;

	if (!is_tracing()) {
		WHILE_COMPILING(code = next_compile_string(XPROF_COMPILE_STRING_ARGUMENTS), (void) 0);
		return code;
	}
	open_eval(filename);
	WHILE_COMPILING(code = next_compile_string(XPROF_COMPILE_STRING_ARGUMENTS), xprof_recorder_close());
	return code;
}

/* It calls opcache's compiler directly, and what it caches is run by later requests. */
static ZEND_NAMED_FUNCTION(opcache_compile_file_proxy)
{
	WHILE_COMPILING(next_opcache_compile_file(INTERNAL_FUNCTION_PARAM_PASSTHRU), (void) 0);
}

/* The parser calls this at the end of a file. Opcache sets that option only for what it is going to cache. */
static void count_lines(zend_ast *ast)
{
	if (CG(compiler_options) & ZEND_COMPILE_DELAYED_BINDING) {
		cached_lines += CG(zend_lineno);
	}
	/* Without a hook there is no proxy to say so. */
	if (xprof_watch.on_compiled && !next_compile_file) {
		xprof_watch.on_compiled();
	}
	if (next_ast_process) {
		next_ast_process(ast);
	}
}

void xprof_compile_count_lines(void)
{
	next_ast_process = zend_ast_process;
	zend_ast_process = count_lines;
}

uint64_t xprof_compile_cached_lines(void)
{
	return cached_lines;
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
	if (zend_ast_process == count_lines) {
		zend_ast_process = next_ast_process;
	}
	if (zend_compile_file == compile_file_proxy) {
		zend_compile_file = next_compile_file;
	}
	if (zend_compile_string == compile_string_proxy) {
		zend_compile_string = next_compile_string;
	}
}
