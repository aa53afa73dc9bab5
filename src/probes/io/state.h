/* All that the probe keeps during one recording. probe.c owns it, and each part is for the file that it names. */

#ifndef XPROF_PROBES_IO_STATE_H
#define XPROF_PROBES_IO_STATE_H

#include "src/probes/io/call.h"

/* The Redis connections that are followed at one time. One that loses its place gets another with its next command. */
#define XPROF_IO_REDIS_CONNECTIONS 32

typedef struct {
	zend_long resource_id;   /* 0 for none */
	xprof_io_work awaited;   /* what the next read is for */
	uint64_t unanswered;     /* commands since the last read */
	size_t unwritten_bytes;  /* of the last write. They come again, and may look like a command though they are none */
	bool is_awaited_batched; /* it has been counted so */
	bool is_in_transaction;
} xprof_io_redis_connection;

/* The child processes whose end is timed, at one time. */
#define XPROF_IO_PROCESSES 8

typedef struct {
	zend_long resource_id; /* 0 for none */
	xprof_io_work work;
} xprof_io_process_entry;

typedef struct {
	uint64_t recording;  /* changes when one ends */
	xprof_table objects; /* call.c's, by the id of the object */
	xprof_table columns; /* sqlite_columns.c's: details with their columns, by a hash of those and the detail without */

	struct {
		int64_t count;
		uint64_t ticks;
	} queries; /* call.c's */

	struct {
		xprof_backtraces all; /* a statement is a symbol here, and `wall_ns` is in ticks */
		xprof_table lines;
		uint64_t walk_number;
	} backtrace;

	struct {
		uint64_t key;
		uint64_t serial;
	} values;

	struct {
		uint64_t changes;
		uint32_t open_prepares;
	} bindings;

	struct {
		xprof_table seen;
		uint64_t scope; /* is part of each hash there */
		uint64_t job;   /* stands for the one that the last statement ran in */
		bool is_in_harness;
		uint64_t clock;          /* counts the writes */
		uint64_t written_at[64]; /* by the bit of a subject */
		uint64_t all_written_at;
	} repeats;

	struct {
		xprof_table handles; /* this and the next are by the id of the object, and an entry is reused with its id */
		xprof_table transfers;
		struct request_span *newest_span;
		uint32_t span_count;
		bool lacks_spans;
	} multi;

	struct {
		xprof_table statements; /* by a hash of the connection's id and the name */
		uint64_t default_connection;
		uint32_t default_id; /* of the connection made last; 0 if that was before the recording */
	} pgsql;

	xprof_io_redis_connection redis_socket[XPROF_IO_REDIS_CONNECTIONS];
	xprof_io_process_entry processes[XPROF_IO_PROCESSES]; /* waits.c's */
} xprof_io_probe_state;

extern XPROF_SHARED_TLS xprof_io_probe_state xprof_io;

#endif
