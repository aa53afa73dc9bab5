/*
 * SQLite takes "word" for a string unless there is such a column. A statement that it has prepared knows which column
 * of which table each column of its result comes from, and so proves which words are names.
 */

#ifndef XPROF_PROBES_IO_SQLITE_COLUMNS_H
#define XPROF_PROBES_IO_SQLITE_COLUMNS_H

#include "src/probes/io/call.h"

void xprof_io_columns_install(void);

/* For a new work whose detail `hides_words`: takes the names of an earlier proof, or else sets `awaits_columns`. */
void xprof_io_columns_recall(xprof_io_work *work, xprof_text statement);

/* For a work that awaits them. The object is a statement or a result of SQLite's; with NULL, the work stays as it is.
 */
void xprof_io_columns_prove(xprof_io_work *work, xprof_text statement, const zend_object *object);

#endif
