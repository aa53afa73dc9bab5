/* The names in a recording, and which code has which. */

#ifndef XPROF_RECORD_SYMBOLS_H
#define XPROF_RECORD_SYMBOLS_H

#include "src/record/recorder.h"

/* Every recording has these, after XPROF_NO_FRAME. */
enum {
	XPROF_SYMBOL_MAIN = 1,
	XPROF_SYMBOL_MAX_MEMORY,
	XPROF_SYMBOL_MAX_DEPTH,
};

/* Each table's values are a symbol plus one. */
typedef struct {
	xprof_function *functions; /* by symbol; borrowed from the store, as the texts are */
	uint32_t count;
	uint32_t capacity;
	xprof_table by_name;
	xprof_table by_address; /* of a function */
	xprof_table by_code;    /* all other code; here the values point to an entry */
} xprof_symbols;

/* False if memory ran out. */
bool xprof_symbols_start(void);
void xprof_symbols_free(void);

/* These ask the engine on first sight. If memory runs out they halt the recording, and give XPROF_NO_FRAME. */
xprof_symbol xprof_symbol_of_address(const void *function);
xprof_symbol xprof_symbol_of_code(xprof_code code);

#endif
