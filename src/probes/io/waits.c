#include "src/probes/io/waits.h"

#include "src/probes/io/repeats.h"
#include "src/probes/io/state.h"
#include "src/scrub/scrub.h"

/* `what` is a word of xprof's own, and `whose` is scrubbed. */
static xprof_io_work run(const xprof_io_call *call, const char *what, xprof_text whose)
{
	xprof_io_work work = {.detail = xprof_io_is_on() ? xprof_detail_of_wait(what, whose) : NULL};

	xprof_io_run(call, &work, 1);
	return work;
}

void xprof_io_mail(const xprof_io_call *call)
{
	run(call, "mail", (xprof_text){0});
}

void xprof_io_session(const xprof_io_call *call)
{
	run(call, "session", (xprof_text){0});
}

static xprof_io_process_entry *entry_of(const zval *resource)
{
	return &xprof_io.processes[(zend_ulong) Z_RES_HANDLE_P(resource) % XPROF_IO_PROCESSES];
}

/* proc_open() goes by the order, and not by the keys. NULL if there is none. */
static const zval *first_of(HashTable *list)
{
	HashPosition start = 0;
	const zval *first = zend_hash_get_current_data_ex(list, &start);

	return first && Z_ISREF_P(first) ? Z_REFVAL_P(first) : first;
}

void xprof_io_process(const xprof_io_call *call)
{
	const zval *command = xprof_io_operand(call, 0);
	const bool is_list = Z_TYPE_P(command) == IS_ARRAY;
	const zval *first = is_list ? first_of(Z_ARRVAL_P(command)) : command;
	const xprof_text text = xprof_text_of_zstr(first && Z_TYPE_P(first) == IS_STRING ? Z_STR_P(first) : NULL);
	const xprof_io_work work = run(call, "process", xprof_scrub_program(text, !is_list));

	xprof_io_repeats_invalidate();
	if (Z_TYPE_P(call->result) == IS_RESOURCE) {
		*entry_of(call->result) = (xprof_io_process_entry){Z_RES_HANDLE_P(call->result), work};
	}
}

void xprof_io_process_close(const xprof_io_call *call)
{
	const zval *process = xprof_io_operand(call, 0);
	const bool is_known = Z_TYPE_P(process) == IS_RESOURCE && entry_of(process)->resource_id == Z_RES_HANDLE_P(process);
	xprof_io_work work = is_known ? entry_of(process)->work : (xprof_io_work){0};

	xprof_io_run(call, &work, 0);
}

static void renew_connection(const xprof_io_call *call)
{
	xprof_io_new_state(xprof_io_result(call) ? xprof_io_result(call) : xprof_io_object(call, 0));
}

static void open_connection(const xprof_io_call *call, const char *what)
{
	run(call, what, (xprof_text){0});
	renew_connection(call);
}

void xprof_io_sqlite_open(const xprof_io_call *call)
{
	xprof_io_pass(call);
	renew_connection(call);
}

void xprof_io_pdo_open(const xprof_io_call *call)
{
	const zval *operand = xprof_io_operand(call, 1);
	const xprof_text dsn = xprof_text_of_zstr(Z_TYPE_P(operand) == IS_STRING ? Z_STR_P(operand) : NULL);

	if (xprof_text_starts_with(dsn, XPROF_TEXT("sqlite:"))) {
		xprof_io_sqlite_open(call);
	} else if (xprof_text_starts_with(dsn, XPROF_TEXT("mysql:"))) {
		open_connection(call, "connect mysql");
	} else {
		open_connection(call, xprof_text_starts_with(dsn, XPROF_TEXT("pgsql:")) ? "connect pgsql" : "connect database");
	}
}

void xprof_io_mysqli_open(const xprof_io_call *call)
{
	const bool only_makes_object =
		!ZEND_CALL_NUM_ARGS(call->frame) && (call->frame->func->common.fn_flags & ZEND_ACC_CTOR);

	if (only_makes_object) {
		xprof_io_pass(call);
	} else {
		open_connection(call, "connect mysql");
	}
}

void xprof_io_pg_open(const xprof_io_call *call)
{
	open_connection(call, "connect pgsql");
}

void xprof_io_redis_open(const xprof_io_call *call)
{
	open_connection(call, "connect redis");
}

void xprof_io_socket_open(const xprof_io_call *call)
{
	run(call, "connect socket", (xprof_text){0});
}
