/* Statements through PDO, SQLite3, mysqli and pgsql. probe.c says which builtins each runner handles. */

#ifndef XPROF_PROBES_IO_SQL_H
#define XPROF_PROBES_IO_SQL_H

#include "src/probes/io/call.h"

/* pdo.c */
xprof_io_runner xprof_io_pdo_connect;
xprof_io_runner xprof_io_pdo_prepare;
xprof_io_runner xprof_io_pdo_query;
xprof_io_runner xprof_io_pdo_execute;
xprof_io_runner xprof_io_pdo_fetch;
xprof_io_work xprof_io_pdo_work_of(zend_object *statement);

/* sqlite_mysqli.c */
xprof_io_runner xprof_io_sqlite_query;
xprof_io_runner xprof_io_sqlite_prepare;
xprof_io_runner xprof_io_mysqli_query;
xprof_io_runner xprof_io_mysqli_prepare;
xprof_io_runner xprof_io_mysqli_prepare_again;
xprof_io_runner xprof_io_mysqli_construct_statement;
xprof_io_runner xprof_io_mysqli_construct_result;
xprof_io_runner xprof_io_execute; /* for both of those drivers */

/* fetch.c */
xprof_io_runner xprof_io_fetch;
xprof_io_runner xprof_io_get_result; /* for a call that returns a result object */
void xprof_io_fetch_install(void);

/* pgsql.c */
xprof_io_runner xprof_io_pg_connect;
xprof_io_runner xprof_io_pg_query;
xprof_io_runner xprof_io_pg_query_params;
xprof_io_runner xprof_io_pg_prepare;
xprof_io_runner xprof_io_pg_execute;
xprof_io_runner xprof_io_pg_get_result;

#endif
