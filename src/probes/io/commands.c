#include "src/probes/io/commands.h"

#include "src/probes/io/repeats.h"

/* Of a list of keys the first, and of a map of them its first key. It is never cast, which could run PHP code. */
static xprof_text key_of(xprof_text command, const zval *argument)
{
	ZVAL_DEREF(argument);
	if (Z_TYPE_P(argument) == IS_ARRAY) {
		const zend_string *key;
		const zval *item;

		ZEND_HASH_FOREACH_STR_KEY_VAL(Z_ARRVAL_P(argument), key, item) {
			ZVAL_DEREF(item);
			if (xprof_io_is_among(command, " mset msetnx setmulti ")) {
				return key ? xprof_text_of_zstr(key) : XPROF_TEXT("?");
			}
			return Z_TYPE_P(item) == IS_STRING ? xprof_text_of_zstr(Z_STR_P(item)) : XPROF_TEXT("?");
		}
		ZEND_HASH_FOREACH_END();
	}
	return Z_TYPE_P(argument) == IS_STRING ? xprof_text_of_zstr(Z_STR_P(argument)) : XPROF_TEXT("?");
}

xprof_io_work xprof_io_command(const xprof_io_call *call, xprof_detail_kind kind, const char *name, uint32_t first)
{
	const xprof_text command = xprof_text_of(name), key = key_of(command, xprof_io_operand(call, first));
	uint64_t hash = 0, count = 0;

	for (uint32_t i = first; i <= ZEND_CALL_NUM_ARGS(call->frame); i++) {
		const zval *argument = xprof_io_operand(call, i);

		hash = xprof_io_hash_value(hash, argument);
		count += Z_TYPE_P(argument) == IS_ARRAY ? zend_hash_num_elements(Z_ARRVAL_P(argument)) : 1;
	}
	xprof_io_work work = {
		.detail = xprof_detail_of_command(kind, command, key),
		.values = xprof_io_values_of_command(command, key, hash, count),
	};

	work.values.connection = xprof_io_connection(xprof_io_object(call, 0));
	return work;
}

void xprof_io_memcached(const xprof_io_call *call)
{
	xprof_io_work work =
		xprof_io_command(call, XPROF_DETAIL_MEMCACHED, ZSTR_VAL(call->frame->func->common.function_name), 1);

	/* A miss returns false, and is a round trip like any other. */
	xprof_io_run(call, &work, 1);
	xprof_io_repeats_count(&work);
}
