#include "src/scrub/sql_results.h"

#define is_sign xprof_sql_is_sign
#define is_word xprof_sql_is_word

/* SQLite has no more in a result. */
#define MAX_COLUMNS 32767

bool xprof_sql_results_advance(xprof_sql_results *results, xprof_sql_token seen)
{
	const bool is_at_item = results->place == XPROF_SQL_RESULTS_AT_ITEM;
	/* It stands for any number of columns, so those after it cannot be counted. */
	const bool is_star = is_sign(seen, '*') && (is_at_item || results->follows_dot);

	results->follows_dot = is_sign(seen, '.');
	results->depth += xprof_sql_is_opening(seen);
	results->depth -= results->depth && xprof_sql_is_closing(seen);
	if (results->place == XPROF_SQL_RESULTS_PAST) {
		return false;
	}
	if (results->depth) {
		results->place = is_at_item ? XPROF_SQL_RESULTS_IN_ITEM : results->place;
	} else if (is_star || is_word(seen, "from") || is_word(seen, "into") || is_sign(seen, ';')
		|| results->column == MAX_COLUMNS) {
		results->place = XPROF_SQL_RESULTS_PAST;
	} else if (is_word(seen, "select")) {
		results->place =
			results->place < XPROF_SQL_RESULTS_AT_ITEM ? XPROF_SQL_RESULTS_AT_ITEM : XPROF_SQL_RESULTS_PAST;
	} else if (results->place == XPROF_SQL_RESULTS_AT_START) {
		results->place = is_word(seen, "with") ? XPROF_SQL_RESULTS_IN_WITH : XPROF_SQL_RESULTS_PAST;
	} else if (results->place == XPROF_SQL_RESULTS_IN_ITEM && is_sign(seen, ',')) {
		results->place = XPROF_SQL_RESULTS_AT_ITEM;
		results->column++;
	} else if (is_at_item && !is_word(seen, "distinct") && !is_word(seen, "all")) {
		results->place = XPROF_SQL_RESULTS_IN_ITEM;
		return seen.kind == XPROF_SQL_QUOTED;
	}
	return false;
}
