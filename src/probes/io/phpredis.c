/* The extension phpredis, which has a method for each command. They all get one handler, which goes by the name. */

#include "src/probes/io/backtrace.h"
#include "src/probes/io/commands.h"
#include "src/probes/io/redis.h"
#include "src/probes/io/repeats.h"
#include "src/probes/io/waits.h"
#include "src/scrub/redis.h"

/* Redis::PIPELINE. */
#define MODE_PIPELINE 2

typedef enum {
	SENDS_COMMAND,
	SENDS_NOTHING,
	SENDS_RAW_COMMAND,
	CONNECTS,
	BEGINS_PIPELINE,
	BEGINS_TRANSACTION,
	ENDS_BATCH,
} purpose;

typedef struct {
	const char *method;
	const char *command;
	purpose purpose;
} meaning;

/* Every other method sends the command of its name, unless that starts with `_` or it is an alias. */
static const meaning exceptions[] = {{"rawCommand", NULL, SENDS_RAW_COMMAND}, {"pipeline", NULL, BEGINS_PIPELINE},
	{"multi", "MULTI", BEGINS_TRANSACTION}, {"exec", "EXEC", ENDS_BATCH}, {"discard", "DISCARD", ENDS_BATCH},
	{"connect", NULL, CONNECTS}, {"pconnect", NULL, CONNECTS}, {"sAddArray", "SADD", SENDS_COMMAND},
	{"getWithMeta", "GET", SENDS_COMMAND}, {"hGetWithMeta", "HGET", SENDS_COMMAND}, {"sortAsc", "SORT", SENDS_COMMAND},
	{"sortAscAlpha", "SORT", SENDS_COMMAND}, {"sortDesc", "SORT", SENDS_COMMAND},
	{"sortDescAlpha", "SORT", SENDS_COMMAND}};
static const char *const local_methods[] = {"clearLastError", "clearTransferredBytes", "close", "getAuth", "getDBNum",
	"getHost", "getLastError", "getMode", "getOption", "getPersistentID", "getPort", "getReadTimeout", "getTimeout",
	"getTransferredBytes", "isConnected", "serverName", "serverVersion", "setOption"};

typedef struct {
	meaning meaning;
	zif_handler original;
} method;

/* These belong to the process. */
static struct client {
	uint32_t raw_operand; /* which is rawCommand()'s command */
	const zend_class_entry *class;
	HashTable methods; /* by name */
} clients[2];

static xprof_io_work work_of(const xprof_io_call *call, const struct client *client, meaning meant)
{
	if (meant.purpose != SENDS_RAW_COMMAND) {
		return xprof_io_command(call, XPROF_DETAIL_REDIS, meant.command, 1);
	}
	const zval *name = xprof_io_operand(call, client->raw_operand);

	return Z_TYPE_P(name) == IS_STRING
		? xprof_io_command(call, XPROF_DETAIL_REDIS, Z_STRVAL_P(name), client->raw_operand + 1)
		: (xprof_io_work){0};
}

static void run(const xprof_io_call *call, const struct client *client, meaning meant)
{
	const zval *mode = xprof_io_operand(call, 1);
	xprof_io_state *state = xprof_io_state_of(xprof_io_object(call, 0));
	const xprof_io_state before = state ? *state : (xprof_io_state){0};
	const bool ends_pipeline = meant.purpose == ENDS_BATCH && before.is_in_pipeline && !before.is_in_transaction;
	xprof_io_work work = {0};

	if (meant.purpose == BEGINS_TRANSACTION && Z_TYPE_P(mode) == IS_LONG && Z_LVAL_P(mode) == MODE_PIPELINE) {
		meant.purpose = BEGINS_PIPELINE;
	}
	if (ends_pipeline && strcmp(meant.command, "EXEC") == 0) {
		work.detail = xprof_detail_of_placeholder(XPROF_PLACEHOLDER_PIPELINE);
	} else if (!ends_pipeline && meant.purpose != BEGINS_PIPELINE) {
		work = work_of(call, client, meant);
	}
	xprof_io_run(call, &work, 1);
	if (!ends_pipeline && (before.is_in_pipeline || (before.is_in_transaction && meant.purpose != ENDS_BATCH))) {
		xprof_io_backtrace_count_batched(work.backtrace);
	} else if (meant.purpose == SENDS_COMMAND || meant.purpose == SENDS_RAW_COMMAND) {
		xprof_io_repeats_count(&work);
	} else {
		xprof_io_repeats_invalidate();
	}
	state = xprof_io_state_of(xprof_io_object(call, 0));
	if (!state) {
		return;
	}
	/* In a batch every method returns the client. That also tells of one that was abandoned, or begun earlier. */
	const bool is_in_batch = xprof_io_result(call) == xprof_io_object(call, 0);

	state->is_in_pipeline = is_in_batch && (before.is_in_pipeline || meant.purpose == BEGINS_PIPELINE);
	state->is_in_transaction = is_in_batch && meant.purpose != ENDS_BATCH
		&& (before.is_in_transaction || meant.purpose == BEGINS_TRANSACTION || !state->is_in_pipeline);
}

/* A copy in a subclass or a closure has the same name and scope. */
static ZEND_NAMED_FUNCTION(handle)
{
	const struct client *client = &clients[EX(func)->common.scope == clients[1].class];
	const method *called = zend_hash_find_ptr(&client->methods, EX(func)->common.function_name);

	if (!xprof_io_is_on()) {
		called->original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	} else if (called->meaning.purpose == CONNECTS) {
		xprof_io_redis_open(&(xprof_io_call){execute_data, return_value, called->original, false});
	} else {
		run(&(xprof_io_call){execute_data, return_value, called->original, false}, client, called->meaning);
	}
}

static meaning meaning_of(struct client *client, const zend_internal_function *function)
{
	const char *name = ZSTR_VAL(function->function_name);
	const xprof_redis_command *command = xprof_redis_command_named(xprof_text_of(name));
	const method *earlier;
	bool is_local = name[0] == '_';

	/* An alias has the handler of a method that comes before it. */
	ZEND_HASH_FOREACH_PTR(&client->methods, earlier) {
		if (earlier->original == function->handler) {
			return earlier->meaning;
		}
	}
	ZEND_HASH_FOREACH_END();
	for (size_t i = 0; i < XPROF_COUNT_OF(exceptions); i++) {
		if (strcasecmp(exceptions[i].method, name) == 0) {
			return exceptions[i];
		}
	}
	for (size_t i = 0; i < XPROF_COUNT_OF(local_methods); i++) {
		is_local |= strcasecmp(local_methods[i], name) == 0;
	}
	return (meaning){name, command ? command->name : name, is_local ? SENDS_NOTHING : SENDS_COMMAND};
}

static void free_method(zval *entry)
{
	pefree(Z_PTR_P(entry), true);
}

static void replace_methods(struct client *client, const char *name, uint32_t raw_operand)
{
	zend_class_entry *class = zend_hash_str_find_ptr(CG(class_table), name, strlen(name));
	zend_internal_function *function;

	if (!class || class->type != ZEND_INTERNAL_CLASS) {
		return;
	}
	*client = (struct client){.raw_operand = raw_operand, .class = class};
	zend_hash_init(&client->methods, 0, NULL, free_method, true);
	ZEND_HASH_FOREACH_PTR(&class->function_table, function) {
		if (function->type == ZEND_INTERNAL_FUNCTION && function->scope == class) {
			method found = {meaning_of(client, function), function->handler};

			zend_hash_add_mem(&client->methods, function->function_name, &found, sizeof(found));
			function->handler = found.meaning.purpose == SENDS_NOTHING ? function->handler : handle;
		}
	}
	ZEND_HASH_FOREACH_END();
}

void xprof_io_phpredis_install(void)
{
	replace_methods(&clients[0], "redis", 1);
	replace_methods(&clients[1], "rediscluster", 2);
}

void xprof_io_phpredis_uninstall(void)
{
	for (size_t i = 0; i < XPROF_COUNT_OF(clients); i++) {
		if (clients[i].class) {
			zend_hash_destroy(&clients[i].methods);
			clients[i].class = NULL;
		}
	}
}
