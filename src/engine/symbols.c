#include "src/engine/symbols.h"

/* All that the name of a short-lived function depends on. */
typedef struct {
	const zend_class_entry *scope;
	xprof_text text; /* a closure's file; otherwise the function's name */
	uint32_t line;   /* a closure's line; otherwise one of the values below */
	xprof_symbol *symbol;
} origin;

#define LINE_OF_USER_FUNCTION 0
#define LINE_OF_BUILTIN UINT32_MAX

XPROF_SHARED_TLS xprof_symbol_tables xprof_symbols;

static xprof_symbol unseen = {.ignored = true};

void xprof_symbols_start(const xprof_naming *naming)
{
	xprof_symbols.namer.naming = *naming;
}

void xprof_symbols_stop(void)
{
	xprof_table_free(&xprof_symbols.by_address);
	xprof_table_free(&xprof_symbols.by_origin);
	xprof_namer_free(&xprof_symbols.namer);
}

static xprof_symbol *halt(void)
{
	xprof_recorder_halt();
	return &unseen;
}

xprof_symbol *xprof_symbol_of_name(bool ok, const xprof_function *named)
{
	if (!ok) {
		xprof_rec.store.system_refused = true;
		return halt();
	}
	xprof_symbol *symbol = xprof_recorder_symbol(named);
	return symbol ? symbol : &unseen;
}

xprof_symbol *xprof_symbol_of_collector(void)
{
	return xprof_symbol_of_name(true, &(xprof_function){.name = XPROF_TEXT("{gc}"), .kind = XPROF_KIND_GC});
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
	return module && (strcmp(module->name, "xprof") == 0 || strcmp(module->name, "xhprof") == 0);
}

static bool has_frame(const zend_function *function)
{
	if (ZEND_USER_CODE(function->type)) {
		bool is_file = !function->common.function_name && function->type != ZEND_EVAL_CODE;

		return !(is_file && xprof_symbols.namer.naming.as_xhprof);
	}
	/* A builtin of no module and no class is the engine's plumbing, as when `new` finds no constructor. */
	bool is_plumbing =
		!function->common.function_name || (!function->internal_function.module && !function->common.scope);

	return !(xprof_rec.config.flags & XPROF_FLAG_NO_BUILTINS) && !is_plumbing
		&& !is_ours(function->internal_function.module) && !forwards_to_magic_method(function);
}

static xprof_symbol *by_name(const zend_function *function)
{
	xprof_function named;

	if (!has_frame(function)) {
		return &unseen;
	}
	return xprof_symbol_of_name(xprof_name_function(&xprof_symbols.namer, function, &named), &named);
}

static zend_never_inline xprof_symbol *remember_address(const zend_function *function)
{
	xprof_symbol *symbol = by_name(function);

	if (!xprof_rec.recording
		|| !xprof_store_add(&xprof_rec.store, &xprof_symbols.by_address, (uintptr_t) function, symbol)) {
		return halt();
	}
	return symbol;
}

static zend_never_inline xprof_symbol *remember_origin(const zend_function *function, origin wanted, uint64_t hash)
{
	xprof_store *store = &xprof_rec.store;

	wanted.symbol = by_name(function);
	origin *kept = xprof_rec.recording ? xprof_store_alloc(store, sizeof(origin)) : NULL;
	if (!kept || !xprof_store_copy(store, &wanted.text, wanted.text)
		|| !xprof_store_add(store, &xprof_symbols.by_origin, hash, kept)) {
		return halt();
	}
	*kept = wanted;
	return kept->symbol;
}

static xprof_symbol *by_origin(const zend_function *function)
{
	zend_string *text = function->common.function_name;
	uint32_t line = LINE_OF_BUILTIN;

	if (xprof_function_is_closure(function)) {
		text = function->op_array.filename;
		line = function->op_array.line_start;
	} else if (ZEND_USER_CODE(function->type)) {
		line = LINE_OF_USER_FUNCTION;
	}
	origin wanted = {function->common.scope, {ZSTR_VAL(text), ZSTR_LEN(text)}, line, NULL};
	uint64_t hash = xprof_table_mix(zend_string_hash_val(text) + line, (uintptr_t) wanted.scope);

	XPROF_TABLE_FOREACH(&xprof_symbols.by_origin, hash, slot) {
		const origin *known = xprof_slot_pointer(slot);

		if (known->line == line && known->scope == wanted.scope && xprof_text_equals(known->text, wanted.text)) {
			return known->symbol;
		}
	}
	return remember_origin(function, wanted, hash);
}

xprof_symbol *xprof_symbol_of_function(const zend_function *function)
{
	if (xprof_function_lasts(function)) {
		const xprof_slot *slot = xprof_table_find(&xprof_symbols.by_address, (uintptr_t) function);

		return slot ? xprof_slot_pointer(slot) : remember_address(function);
	}
	/* A trampoline is not what runs: the __call() or the closure behind it comes next. */
	if (function->common.fn_flags & ZEND_ACC_CALL_VIA_TRAMPOLINE) {
		return &unseen;
	}
	return function->common.function_name ? by_origin(function) : by_name(function);
}
