#include "src/record/state.h"

#define FIRST_CAPACITY 16

/* In by_name, marks the symbol of a name that is to have no frame. */
#define IGNORED ((uint64_t) 1 << 32)

/* A recording that names this many is likely to name about as many as the last such one. */
#define MANY_SYMBOLS 128
#define MAX_GUESS 8192

ZEND_TLS uint32_t last_count;

typedef struct {
	xprof_code code;
	xprof_symbol symbol;
} known_code;

/* PHP's own names ignore case, so these do too. */
static bool matches(xprof_text pattern, xprof_text name)
{
	if (xprof_text_ends_with(pattern, XPROF_TEXT("*"))) {
		pattern.length--;
		name.length = MIN(name.length, pattern.length);
	}
	return zend_binary_strcasecmp(pattern.bytes, pattern.length, name.bytes, name.length) == 0;
}

bool xprof_recorder_ignores(xprof_text name)
{
	const xprof_map *patterns = xprof_rec.config.ignored;

	for (uint32_t i = 0; i < patterns->count; i++) {
		if (matches(patterns->entries[i].key, name)) {
			return true;
		}
	}
	return false;
}

static xprof_symbol halt(void)
{
	xprof_recorder_halt();
	return XPROF_NO_FRAME;
}

static bool add(const xprof_function *function, uint64_t hash, uint64_t mark)
{
	xprof_symbols *symbols = &xprof_rec.symbols;
	xprof_store *store = &xprof_rec.store;

	if (symbols->count == symbols->capacity
		&& !XPROF_STORE_GROW(store, symbols->functions, symbols->capacity, FIRST_CAPACITY)) {
		return false;
	}
	if (UNEXPECTED(symbols->count == MANY_SYMBOLS)) {
		xprof_store_reserve_table(store, &symbols->by_name, last_count);
		xprof_store_reserve_table(store, &symbols->by_address, last_count * 3 / 4);
	}
	xprof_function *kept = &symbols->functions[symbols->count];

	*kept = *function;
	/* A class's methods tend to come together. */
	const bool shares_file = symbols->count && xprof_text_equals(kept[-1].file, function->file);

	kept->file = shares_file ? kept[-1].file : kept->file;
	if (!xprof_store_copy(store, &kept->name, function->name)
		|| (!shares_file && !xprof_store_copy(store, &kept->file, function->file))
		|| !xprof_store_add_word(store, &symbols->by_name, hash, mark | (symbols->count + 1))) {
		return false;
	}
	symbols->count++;
	return true;
}

xprof_symbol xprof_recorder_symbol(const xprof_function *function)
{
	const xprof_symbols *symbols = &xprof_rec.symbols;
	const uint64_t hash = xprof_text_hash(function->name);

	if (xprof_rec.has_halted) {
		return XPROF_NO_FRAME;
	}
	XPROF_TABLE_FOREACH(&symbols->by_name, hash, slot) {
		const xprof_symbol symbol = (uint32_t) slot->value - 1;

		if (xprof_text_equals(symbols->functions[symbol].name, function->name)) {
			return slot->value & IGNORED ? XPROF_NO_FRAME : symbol;
		}
	}
	const bool ignored = xprof_recorder_ignores(function->name);

	if (!add(function, hash, ignored ? IGNORED : 0)) {
		return halt();
	}
	return ignored ? XPROF_NO_FRAME : symbols->count - 1;
}

static xprof_symbol remember_address(const void *function, xprof_symbol symbol)
{
	return xprof_store_add_word(&xprof_rec.store, &xprof_rec.symbols.by_address, (uintptr_t) function, symbol + 1)
		? symbol
		: halt();
}

xprof_symbol xprof_symbol_of_address(const void *function)
{
	const xprof_slot *slot = xprof_table_find(&xprof_rec.symbols.by_address, (uintptr_t) function);

	return slot ? (xprof_symbol) slot->value - 1
				: remember_address(function, xprof_rec.config.symbol_of((xprof_code){.what = function}));
}

static zend_never_inline xprof_symbol remember_code(xprof_code code, uint64_t hash)
{
	const xprof_symbol symbol = xprof_rec.config.symbol_of(code);
	known_code *known = xprof_store_alloc(&xprof_rec.store, sizeof(known_code));

	if (!known || !xprof_store_add(&xprof_rec.store, &xprof_rec.symbols.by_code, hash, known)) {
		return halt();
	}
	*known = (known_code){code, symbol};
	return symbol;
}

xprof_symbol xprof_symbol_of_code(xprof_code code)
{
	if (!code.what) {
		return code.line;
	}
	if (!code.line) {
		return xprof_symbol_of_address(code.what);
	}
	const uint64_t hash = xprof_table_mix((uintptr_t) code.what + code.line, (uintptr_t) code.scope);

	XPROF_TABLE_FOREACH(&xprof_rec.symbols.by_code, hash, slot) {
		const known_code *known = xprof_slot_pointer(slot);

		if (known->code.what == code.what && known->code.scope == code.scope && known->code.line == code.line) {
			return known->symbol;
		}
	}
	return remember_code(code, hash);
}

bool xprof_recorder_knows(const void *function)
{
	return xprof_table_find(&xprof_rec.symbols.by_address, (uintptr_t) function) != NULL;
}

bool xprof_symbols_start(void)
{
	const xprof_function first[] = {
		[XPROF_NO_FRAME] = {0},
		[XPROF_SYMBOL_MAIN] = {.name = XPROF_TEXT(XPROF_MAIN_NAME), .kind = XPROF_KIND_MAIN},
		[XPROF_SYMBOL_MAX_MEMORY] = {.name = XPROF_TEXT("{max_memory}"), .kind = XPROF_KIND_LIMIT},
		[XPROF_SYMBOL_MAX_DEPTH] = {.name = XPROF_TEXT("{max_depth}"), .kind = XPROF_KIND_LIMIT},
	};

	for (size_t i = 0; i < XPROF_COUNT_OF(first); i++) {
		if (!add(&first[i], xprof_text_hash(first[i].name), 0)) {
			return false;
		}
	}
	return true;
}

void xprof_symbols_free(void)
{
	last_count = xprof_rec.symbols.count > MANY_SYMBOLS ? MIN(xprof_rec.symbols.count, MAX_GUESS) : last_count;
	free(xprof_rec.symbols.functions);
	xprof_table_free(&xprof_rec.symbols.by_name);
	xprof_table_free(&xprof_rec.symbols.by_address);
	xprof_table_free(&xprof_rec.symbols.by_code);
}
