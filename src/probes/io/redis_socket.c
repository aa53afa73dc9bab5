/*
 * A Redis client that is written in PHP gives whole commands to fwrite(), and reads the replies with fgets() and
 * fread(). Reading the protocol there fits every version of Predis, and needs none of its objects.
 */

#include "src/probes/io/backtrace.h"
#include "src/probes/io/redis.h"
#include "src/probes/io/repeats.h"
#include "src/probes/io/state.h"
#include "src/scrub/redis.h"

typedef xprof_io_redis_connection connection;

static connection *place_of(zend_long resource_id)
{
	return &xprof_io.redis_socket[(zend_ulong) resource_id % XPROF_IO_REDIS_CONNECTIONS];
}

/* NULL unless it is known to lead to Redis. */
static connection *connection_of(const xprof_io_call *call)
{
	const zval *stream = xprof_io_operand(call, 0);
	const zend_long id = Z_TYPE_P(stream) == IS_RESOURCE ? Z_RES_HANDLE_P(stream) : 0;

	return id && place_of(id)->resource_id == id ? place_of(id) : NULL;
}

static bool is_socket(const zval *resource)
{
	const bool is_stream = Z_TYPE_P(resource) == IS_RESOURCE
		&& (Z_RES_TYPE_P(resource) == php_file_le_stream() || Z_RES_TYPE_P(resource) == php_file_le_pstream());
	const php_stream *stream = is_stream ? Z_RES_VAL_P(resource) : NULL;

	return stream && stream->ops->label && strstr(stream->ops->label, "socket");
}

/* 0 unless the bytes are commands and nothing else. A connection that is new has to start with a listed one. */
static uint64_t count_commands(xprof_text bytes, bool is_new)
{
	xprof_redis_request request;
	uint64_t count = 0;

	for (; bytes.length; count++) {
		if (!xprof_redis_take_request(&bytes, &request)
			|| (is_new && !count && !xprof_redis_command_named(request.name))) {
			return 0;
		}
	}
	return count;
}

static bool is_named(xprof_text name, const char *wanted)
{
	return zend_binary_strcasecmp(name.bytes, name.length, wanted, strlen(wanted)) == 0;
}

/* Opens the frame of the next command. */
static xprof_io_frame open_command(const xprof_io_call *call, connection *to, xprof_text *bytes, xprof_io_work *work)
{
	xprof_redis_request request;
	const char *start = bytes->bytes;

	xprof_redis_take_request(bytes, &request);
	*work = (xprof_io_work){
		.detail = xprof_detail_of_command(XPROF_DETAIL_REDIS, request.name, request.first_argument),
		.values = xprof_io_values_of_command(request.name, request.first_argument,
			xprof_io_hash_text(0, (xprof_text){start, (size_t) (bytes->bytes - start)}), request.argument_count),
	};
	work->values.connection = (uint64_t) to->resource_id;

	const xprof_io_frame frame = xprof_io_open(call, work, 1);

	/* Only now does the command before turn out to have begun a pipeline. */
	if (to->unanswered && !to->is_awaited_batched) {
		xprof_io_backtrace_count_batched(to->awaited.backtrace);
	}
	to->is_in_transaction &= !is_named(request.name, "EXEC") && !is_named(request.name, "DISCARD");
	to->is_awaited_batched = to->unanswered++ > 0 || to->is_in_transaction;
	to->is_in_transaction |= is_named(request.name, "MULTI");
	to->awaited = *work;
	if (to->is_awaited_batched) {
		xprof_io_backtrace_count_batched(work->backtrace);
	}
	return frame;
}

static xprof_io_frame open_commands(const xprof_io_call *call, connection *to, xprof_text bytes, xprof_io_work *work)
{
	const bool is_one = count_commands(bytes, false) == 1;
	xprof_io_frame frame = open_command(call, to, &bytes, work);

	if (is_one) {
		return frame;
	}
	for (xprof_io_close(frame, work); bytes.length; xprof_io_close(frame, work)) {
		frame = open_command(call, to, &bytes, work);
	}
	*work = (xprof_io_work){.detail = xprof_detail_of_placeholder(XPROF_PLACEHOLDER_PIPELINE)};
	return xprof_io_open(call, work, 0);
}

void xprof_io_redis_write(const xprof_io_call *call)
{
	const zval *stream = xprof_io_operand(call, 0), *data = xprof_io_operand(call, 1);
	const xprof_text bytes = xprof_text_of_zstr(Z_TYPE_P(data) == IS_STRING ? Z_STR_P(data) : NULL);
	connection *to = connection_of(call);
	xprof_io_work work = {0};
	xprof_io_frame frame;

	if (to && to->unwritten_bytes && to->unwritten_bytes == bytes.length) {
		work = to->awaited;
		frame = xprof_io_open(call, &work, 0);
	} else if (xprof_text_starts_with(bytes, XPROF_TEXT("*")) && is_socket(stream) && count_commands(bytes, !to)) {
		if (!to) {
			to = place_of(Z_RES_HANDLE_P(stream));
			*to = (connection){.resource_id = Z_RES_HANDLE_P(stream)};
		}
		frame = open_commands(call, to, bytes, &work);
	} else {
		if (to) {
			*to = (connection){0};
		}
		xprof_io_pass(call);
		return;
	}
	const bool succeeded = xprof_io_pass(call);

	xprof_io_close(frame, &work);
	to = connection_of(call);
	if (to) {
		to->unwritten_bytes =
			succeeded && Z_TYPE_P(call->result) == IS_LONG ? bytes.length - (size_t) Z_LVAL_P(call->result) : 0;
	}
}

void xprof_io_redis_read(const xprof_io_call *call)
{
	connection *from = connection_of(call);

	if (!from) {
		xprof_io_pass(call);
		return;
	}
	const bool is_pipeline = from->unanswered > 1;
	xprof_io_work work = from->awaited;

	if (from->unanswered == 1 && !from->is_awaited_batched) {
		xprof_io_repeats_count(&work);
	} else if (from->unanswered) {
		xprof_io_repeats_invalidate();
	}
	if (is_pipeline) {
		work = (xprof_io_work){.detail = xprof_detail_of_placeholder(XPROF_PLACEHOLDER_PIPELINE)};
	}
	const xprof_io_frame frame = xprof_io_open(call, &work, is_pipeline);

	from->awaited = work;
	from->unanswered = 0;
	xprof_io_pass(call);
	xprof_io_close(frame, &work);
}
