/* The extension phpredis, which has a method for each command. They all get one handler, which goes by the name. */

#include "src/probes/io/backtrace.h"
#include "src/probes/io/redis.h"
#include "src/scrub/redis.h"

/* Redis::PIPELINE. */
#define MODE_PIPELINE 2

#define MAX_METHODS 384

typedef enum {
	SENDS_COMMAND,
	SENDS_RAW_COMMAND,
	BEGINS_PIPELINE,
	BEGINS_TRANSACTION,
	ENDS_BATCH,
} purpose;

typedef struct {
	const char *method;
	const char *command;
	purpose purpose;
} meaning;

/* The methods that do not simply send the command of their name. */
static const meaning exceptions[] = {{"rawCommand", NULL, SENDS_RAW_COMMAND}, {"pipeline", NULL, BEGINS_PIPELINE},
	{"multi", "MULTI", BEGINS_TRANSACTION}, {"exec", "EXEC", ENDS_BATCH}, {"discard", "DISCARD", ENDS_BATCH},
	{"delete", "DEL", SENDS_COMMAND}, {"getKeys", "KEYS", SENDS_COMMAND}, {"getMultiple", "MGET", SENDS_COMMAND},
	{"sAddArray", "SADD", SENDS_COMMAND}, {"setTimeout", "EXPIRE", SENDS_COMMAND}};

typedef struct {
	zend_ulong hash; /* of its name */
	meaning meaning;
	zif_handler original;
} method;

/* These belong to the process. */
static struct client {
	uint32_t raw_operand; /* which is rawCommand()'s command */
	const zend_class_entry *class;
	method methods[MAX_METHODS]; /* by hash */
	size_t count;
} clients[2];

static int compare_hashes(const void *left, const void *right)
{
	const zend_ulong a = ((const method *) left)->hash, b = ((const method *) right)->hash;

	return (a > b) - (a < b);
}

/* Of a list of keys the first, and of MSET's map the first key. It is never cast, which could run PHP code. */
static xprof_text key_of(const char *command, const zval *argument)
{
	ZVAL_DEREF(argument);
	if (Z_TYPE_P(argument) == IS_ARRAY) {
		const zend_string *key;
		const zval *item;

		ZEND_HASH_FOREACH_STR_KEY_VAL(Z_ARRVAL_P(argument), key, item) {
			ZVAL_DEREF(item);
			if (command && strncmp(command, "MSET", strlen("MSET")) == 0) {
				return key ? xprof_text_of_zstr(key) : XPROF_TEXT("?");
			}
			return Z_TYPE_P(item) == IS_STRING ? xprof_text_of_zstr(Z_STR_P(item)) : XPROF_TEXT("?");
		}
		ZEND_HASH_FOREACH_END();
	}
	return Z_TYPE_P(argument) == IS_STRING ? xprof_text_of_zstr(Z_STR_P(argument)) : XPROF_TEXT("?");
}

static xprof_detail *detail_of(const xprof_io_call *call, const struct client *client, meaning meant)
{
	if (meant.purpose != SENDS_RAW_COMMAND) {
		return xprof_detail_of_command(xprof_text_of(meant.command), key_of(meant.command, xprof_io_operand(call, 1)));
	}
	const zval *name = xprof_io_operand(call, client->raw_operand);

	return Z_TYPE_P(name) == IS_STRING ? xprof_detail_of_command(
			   xprof_text_of_zstr(Z_STR_P(name)), key_of(NULL, xprof_io_operand(call, client->raw_operand + 1)))
									   : NULL;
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
		work.detail = detail_of(call, client, meant);
	}
	xprof_io_run(call, &work, 1);
	if (!ends_pipeline && (before.is_in_pipeline || (before.is_in_transaction && meant.purpose != ENDS_BATCH))) {
		xprof_io_backtrace_count_batched(work.backtrace);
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
	const method wanted = {.hash = zend_string_hash_val(EX(func)->common.function_name)};
	const method *called = bsearch(&wanted, client->methods, client->count, sizeof(method), compare_hashes);

	if (xprof_io_is_on()) {
		run(&(xprof_io_call){execute_data, return_value, called->original, false}, client, called->meaning);
	} else {
		called->original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	}
}

static bool find_meaning(const zend_string *name, meaning *meant)
{
	const xprof_redis_command *command = xprof_redis_command_named((xprof_text){ZSTR_VAL(name), ZSTR_LEN(name)});

	for (size_t i = 0; i < XPROF_COUNT_OF(exceptions); i++) {
		if (strcasecmp(exceptions[i].method, ZSTR_VAL(name)) == 0) {
			*meant = exceptions[i];
			return true;
		}
	}
	*meant = (meaning){.command = command ? command->name : NULL};
	return command != NULL;
}

static void replace_methods(struct client *client, const char *name, uint32_t raw_operand)
{
	zend_class_entry *class = zend_hash_str_find_ptr(CG(class_table), name, strlen(name));
	zend_function *function;
	meaning meant;

	if (!class || class->type != ZEND_INTERNAL_CLASS) {
		return;
	}
	client->class = class;
	client->raw_operand = raw_operand;
	client->count = 0;
	ZEND_HASH_FOREACH_PTR(&class->function_table, function) {
		if (function->type == ZEND_INTERNAL_FUNCTION && function->common.scope == class && client->count < MAX_METHODS
			&& find_meaning(function->common.function_name, &meant)) {
			client->methods[client->count++] = (method){
				zend_string_hash_val(function->common.function_name), meant, function->internal_function.handler};
			function->internal_function.handler = handle;
		}
	}
	ZEND_HASH_FOREACH_END();
	qsort(client->methods, client->count, sizeof(method), compare_hashes);
}

void xprof_io_phpredis_install(void)
{
	replace_methods(&clients[0], "redis", 1);
	replace_methods(&clients[1], "rediscluster", 2);
}
