#include "src/engine/code.h"

/* An xprof_origin with a copy of its text. */
typedef struct {
	xprof_text text;
	const zend_class_entry *scope;
	uint32_t line;
	xprof_symbol symbol;
} known_origin;

XPROF_SHARED_TLS xprof_recent_origin xprof_recent_origins[XPROF_RECENT_ORIGINS];

ZEND_TLS struct {
	xprof_table origins; /* of short-lived functions, whose memory is freed and used again */
	xprof_table hidden;  /* builtins, by class and name */
	xprof_namer namer;
} names;

void xprof_code_start(const xprof_naming *naming)
{
	names.namer.naming = *naming;
}

void xprof_code_stop(void)
{
	if (names.origins.count) {
		memset(xprof_recent_origins, 0, sizeof(xprof_recent_origins));
	}
	xprof_table_free(&names.origins);
	xprof_table_free(&names.hidden);
	xprof_namer_free(&names.namer);
	names.namer.naming = (xprof_naming){0};
}

static uint64_t identity_of(const zend_function *builtin)
{
	return xprof_table_mix(
		(uintptr_t) builtin->common.scope, xprof_text_hash(xprof_text_of_zstr(builtin->common.function_name)));
}

void xprof_code_hide(const zend_function *builtin)
{
	if (!xprof_store_add(xprof_recorder_store(), &names.hidden, identity_of(builtin), builtin)) {
		xprof_recorder_halt();
	}
}

xprof_namer *xprof_code_namer(void)
{
	return &names.namer;
}

static xprof_symbol symbol_of_name(bool ok, const xprof_function *named)
{
	if (!ok) {
		xprof_recorder_store()->system_refused = true;
		xprof_recorder_halt();
		return XPROF_NO_FRAME;
	}
	return xprof_recorder_symbol(named);
}

xprof_code xprof_code_of_name(bool ok, const xprof_function *named)
{
	return xprof_code_of_symbol(symbol_of_name(ok, named));
}

xprof_code xprof_code_of_collector(void)
{
	return xprof_code_of_name(true, &(xprof_function){.name = XPROF_TEXT("{gc}"), .kind = XPROF_KIND_GC});
}

xprof_code xprof_code_of_others(void)
{
	return xprof_code_of_name(true, &(xprof_function){.name = XPROF_TEXT("wait::event loop"), .kind = XPROF_KIND_WAIT});
}

/* `$object->missing(...)` makes a builtin that only passes the call on to __call(). */
static bool forwards_to_magic_method(const zend_function *builtin)
{
	const zend_class_entry *scope = builtin->common.scope;

	if (!(builtin->common.fn_flags & ZEND_ACC_CLOSURE) || !scope || !(scope->__call || scope->__callstatic)) {
		return false;
	}
	const zend_function *method = zend_hash_find_ptr_lc(&scope->function_table, builtin->common.function_name);
	return !method || ZEND_USER_CODE(method->type);
}

static bool is_ours(const zend_module_entry *module)
{
	return module && module->name[0] == 'x'
		&& (strcmp(module->name, "xprof") == 0 || strcmp(module->name, "xhprof") == 0);
}

static bool builtin_has_frame(const zend_function *builtin)
{
	/* A builtin of no module and no class is the engine's plumbing, as when `new` finds no constructor. */
	bool is_plumbing = !builtin->common.function_name || (!builtin->internal_function.module && !builtin->common.scope);

	return !xprof_recorder_has(XPROF_FLAG_NO_BUILTINS) && !is_plumbing && !is_ours(builtin->internal_function.module)
		&& !forwards_to_magic_method(builtin)
		&& !(names.hidden.count && xprof_table_find(&names.hidden, identity_of(builtin)));
}

static xprof_symbol symbol_of_function(const zend_function *function)
{
	xprof_function named;

	if (!ZEND_USER_CODE(function->type) && !builtin_has_frame(function)) {
		return XPROF_NO_FRAME;
	}
	return symbol_of_name(xprof_name_function(&names.namer, function, &named), &named);
}

xprof_symbol xprof_code_symbol(xprof_code code)
{
	xprof_function named;

	if (!code.line) {
		return symbol_of_function(code.what);
	}
	const xprof_text path = xprof_text_of_zstr(code.what);

	if (code.line == XPROF_LINE_OF_LOAD) {
		return symbol_of_name(xprof_name_load(&names.namer, path, &named), &named);
	}
	if (code.line == XPROF_LINE_OF_FILE) {
		return names.namer.naming.style && names.namer.naming.style->hides_files
			? XPROF_NO_FRAME
			: symbol_of_name(xprof_name_file(&names.namer, path, &named), &named);
	}
	return symbol_of_name(xprof_name_closure(&names.namer, code.scope, path, code.line, &named), &named);
}

xprof_code xprof_code_made_to_last(xprof_code code)
{
	const zend_string *path = code.what;

	return !path || ZSTR_IS_INTERNED(path) ? code : xprof_code_of_symbol(xprof_code_symbol(code));
}

static zend_never_inline xprof_symbol remember_origin(const zend_function *function, known_origin wanted, uint64_t hash)
{
	xprof_store *store = xprof_recorder_store();
	known_origin *kept = xprof_store_alloc(store, sizeof(known_origin));

	wanted.symbol = symbol_of_function(function);
	if (!kept || !xprof_store_copy(store, &wanted.text, wanted.text)
		|| !xprof_store_add(store, &names.origins, hash, kept)) {
		xprof_recorder_halt();
		return XPROF_NO_FRAME;
	}
	*kept = wanted;
	return kept->symbol;
}

static xprof_symbol by_origin(const zend_function *function)
{
	const xprof_origin origin = xprof_origin_of(function);
	const known_origin wanted = {xprof_text_of_zstr(origin.text), origin.scope, origin.line, XPROF_NO_FRAME};
	const uint64_t hash = xprof_table_mix(zend_string_hash_val(origin.text) + origin.line, (uintptr_t) origin.scope);

	XPROF_TABLE_FOREACH(&names.origins, hash, slot) {
		const known_origin *known = xprof_slot_pointer(slot);

		if (known->line == wanted.line && known->scope == wanted.scope && xprof_text_equals(known->text, wanted.text)) {
			*xprof_recent_origin_for(origin) = (xprof_recent_origin){origin, ZSTR_H(origin.text), known->symbol};
			return known->symbol;
		}
	}
	return remember_origin(function, wanted, hash);
}

xprof_code xprof_code_of_short_lived(const zend_function *function)
{
	xprof_function named;

	/* A trampoline is not what runs: the __call() or the closure behind it comes next. */
	if (function->common.fn_flags & ZEND_ACC_CALL_VIA_TRAMPOLINE) {
		return xprof_code_of_symbol(XPROF_NO_FRAME);
	}
	if (function->common.function_name) {
		return xprof_code_of_symbol(by_origin(function));
	}
	if (function->type == ZEND_EVAL_CODE) {
		return xprof_code_of_name(
			xprof_name_eval(&names.namer, xprof_text_of_zstr(function->op_array.filename), &named), &named);
	}
	return xprof_code_of_file(&function->op_array, XPROF_LINE_OF_FILE);
}
