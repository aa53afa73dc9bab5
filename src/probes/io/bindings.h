/*
 * The values that are bound to a statement of PDO, SQLite3 or mysqli. No driver can be asked for them.
 *
 * A variable that is bound by reference is read after each execution. No count is taken on it, which would keep its
 * value alive. The statement has one, so it is forgotten here before any call that could make the statement let go.
 */

#ifndef XPROF_PROBES_IO_BINDINGS_H
#define XPROF_PROBES_IO_BINDINGS_H

#include "src/probes/io/call.h"

xprof_io_runner xprof_io_bind_one; /* bindValue() and bindParam() */
xprof_io_runner xprof_io_bind_all; /* mysqli's bind_param() */
xprof_io_runner xprof_io_unbind;

/* Runs a call that prepares this statement, or with NULL may return a new one, and has that remember the work. */
void xprof_io_run_preparing(
	const xprof_io_call *call, xprof_io_work *work, const zend_object *statement, unsigned calls);

/*
 * Runs an execution, and counts it among the repeats. Its values are `given` if that is an array, and else those that
 * are bound to `statement`, which may be NULL.
 */
bool xprof_io_run_bound(
	const xprof_io_call *call, xprof_io_work *work, const zend_object *statement, const zval *given);

#endif
