/* Xprof\Rows: a table of a profile, whose rows are made into arrays only when they are read. */

#ifndef XPROF_PHP_ROWS_H
#define XPROF_PHP_ROWS_H

#include "src/profile/profile.h"

/* A table that is being read. */
typedef struct {
	const xprof_profile *profile;
	const void *items;
	uint32_t count;
	xprof_arena arena;
	bool is_precise; /* as xprof_figure_to_zval() takes it */
} xprof_rows;

/* How to read one of a profile's tables. */
typedef struct {
	void (*open)(xprof_rows *rows); /* sets the count, and the items if its rows need them */
	void (*make_row)(const xprof_rows *rows, uint32_t index, zval *row);
} xprof_rows_kind;

void xprof_rows_startup(zend_class_entry *class);
void xprof_profile_tables_startup(void);

/* The body of a method that returns rows, which keep its profile alive. It may declare `bool $precise = false`. */
void xprof_rows_return(INTERNAL_FUNCTION_PARAMETERS, const xprof_rows_kind *kind);

void xprof_rows_add_time(const xprof_rows *rows, zval *row, const char *key, int64_t nanoseconds);

#endif
