#include "src/scrub/redis.h"

#include "src/base/ascii.h"
#include "src/scrub/id.h"

#define MAX_NAME_BYTES 24
#define MAX_KEY_BYTES 256
#define MAX_LENGTH_DIGITS 10

/* In the order of their bytes. */
/* clang-format off */
static const xprof_redis_command commands[] = {
	{"ACL", 0}, {"APPEND", 1}, {"AUTH", 0}, {"BGREWRITEAOF", 0}, {"BGSAVE", 0}, {"BITCOUNT", 1}, {"BITFIELD", 1},
	{"BITFIELD_RO", 1}, {"BITOP", 0}, {"BITPOS", 1}, {"BLMOVE", 1}, {"BLMPOP", 0}, {"BLPOP", 1}, {"BRPOP", 1},
	{"BRPOPLPUSH", 1}, {"BZMPOP", 0}, {"BZPOPMAX", 1}, {"BZPOPMIN", 1}, {"CLIENT", 0}, {"CLUSTER", 0}, {"COMMAND", 0},
	{"CONFIG", 0}, {"COPY", 1}, {"DBSIZE", 0}, {"DECR", 1}, {"DECRBY", 1}, {"DEL", 1}, {"DISCARD", 0}, {"DUMP", 1},
	{"ECHO", 0}, {"EVAL", 0}, {"EVALSHA", 0}, {"EVALSHA_RO", 0}, {"EVAL_RO", 0}, {"EXEC", 0}, {"EXISTS", 1},
	{"EXPIRE", 1}, {"EXPIREAT", 1}, {"EXPIRETIME", 1}, {"FCALL", 0}, {"FCALL_RO", 0}, {"FLUSHALL", 0}, {"FLUSHDB", 0},
	{"FUNCTION", 0}, {"GEOADD", 1}, {"GEODIST", 1}, {"GEOHASH", 1}, {"GEOPOS", 1}, {"GEORADIUS", 1},
	{"GEORADIUSBYMEMBER", 1}, {"GEORADIUSBYMEMBER_RO", 1}, {"GEORADIUS_RO", 1}, {"GEOSEARCH", 1}, {"GEOSEARCHSTORE", 1},
	{"GET", 1}, {"GETBIT", 1}, {"GETDEL", 1}, {"GETEX", 1}, {"GETRANGE", 1}, {"GETSET", 1}, {"HDEL", 1}, {"HELLO", 0},
	{"HEXISTS", 1}, {"HEXPIRE", 1}, {"HEXPIREAT", 1}, {"HEXPIRETIME", 1}, {"HGET", 1}, {"HGETALL", 1}, {"HGETDEL", 1},
	{"HGETEX", 1}, {"HINCRBY", 1}, {"HINCRBYFLOAT", 1}, {"HKEYS", 1}, {"HLEN", 1}, {"HMGET", 1}, {"HMSET", 1},
	{"HPERSIST", 1}, {"HPEXPIRE", 1}, {"HPEXPIREAT", 1}, {"HPEXPIRETIME", 1}, {"HPTTL", 1}, {"HRANDFIELD", 1},
	{"HSCAN", 1}, {"HSET", 1}, {"HSETEX", 1}, {"HSETNX", 1}, {"HSTRLEN", 1}, {"HTTL", 1}, {"HVALS", 1}, {"INCR", 1},
	{"INCRBY", 1}, {"INCRBYFLOAT", 1}, {"INFO", 0}, {"JSON.DEL", 1}, {"JSON.GET", 1}, {"JSON.SET", 1}, {"KEYS", 1},
	{"LASTSAVE", 0}, {"LCS", 1}, {"LINDEX", 1}, {"LINSERT", 1}, {"LLEN", 1}, {"LMOVE", 1}, {"LMPOP", 0}, {"LPOP", 1},
	{"LPOS", 1}, {"LPUSH", 1}, {"LPUSHX", 1}, {"LRANGE", 1}, {"LREM", 1}, {"LSET", 1}, {"LTRIM", 1}, {"MGET", 1},
	{"MIGRATE", 0}, {"MOVE", 1}, {"MSET", 1}, {"MSETNX", 1}, {"MULTI", 0}, {"OBJECT", 0}, {"PERSIST", 1},
	{"PEXPIRE", 1}, {"PEXPIREAT", 1}, {"PEXPIRETIME", 1}, {"PFADD", 1}, {"PFCOUNT", 1}, {"PFMERGE", 1}, {"PING", 0},
	{"PSETEX", 1}, {"PSUBSCRIBE", 0}, {"PTTL", 1}, {"PUBLISH", 1}, {"PUBSUB", 0}, {"PUNSUBSCRIBE", 0}, {"QUIT", 0},
	{"RANDOMKEY", 0}, {"RENAME", 1}, {"RENAMENX", 1}, {"RESTORE", 1}, {"ROLE", 0}, {"RPOP", 1}, {"RPOPLPUSH", 1},
	{"RPUSH", 1}, {"RPUSHX", 1}, {"SADD", 1}, {"SAVE", 0}, {"SCAN", 0}, {"SCARD", 1}, {"SCRIPT", 0}, {"SDIFF", 1},
	{"SDIFFSTORE", 1}, {"SELECT", 0}, {"SENTINEL", 0}, {"SET", 1}, {"SETBIT", 1}, {"SETEX", 1}, {"SETNX", 1},
	{"SETRANGE", 1}, {"SINTER", 1}, {"SINTERCARD", 0}, {"SINTERSTORE", 1}, {"SISMEMBER", 1}, {"SLOWLOG", 0},
	{"SMEMBERS", 1}, {"SMISMEMBER", 1}, {"SMOVE", 1}, {"SORT", 1}, {"SORT_RO", 1}, {"SPOP", 1}, {"SPUBLISH", 1},
	{"SRANDMEMBER", 1}, {"SREM", 1}, {"SSCAN", 1}, {"STRLEN", 1}, {"SUBSCRIBE", 0}, {"SUNION", 1}, {"SUNIONSTORE", 1},
	{"SWAPDB", 0}, {"TIME", 0}, {"TOUCH", 1}, {"TTL", 1}, {"TYPE", 1}, {"UNLINK", 1}, {"UNSUBSCRIBE", 0},
	{"UNWATCH", 0}, {"WAIT", 0}, {"WAITAOF", 0}, {"WATCH", 1}, {"XACK", 1}, {"XADD", 1}, {"XAUTOCLAIM", 1},
	{"XCLAIM", 1}, {"XDEL", 1}, {"XGROUP", 0}, {"XINFO", 0}, {"XLEN", 1}, {"XPENDING", 1}, {"XRANGE", 1}, {"XREAD", 0},
	{"XREADGROUP", 0}, {"XREVRANGE", 1}, {"XTRIM", 1}, {"ZADD", 1}, {"ZCARD", 1}, {"ZCOUNT", 1}, {"ZDIFF", 0},
	{"ZDIFFSTORE", 1}, {"ZINCRBY", 1}, {"ZINTER", 0}, {"ZINTERCARD", 0}, {"ZINTERSTORE", 1}, {"ZLEXCOUNT", 1},
	{"ZMPOP", 0}, {"ZMSCORE", 1}, {"ZPOPMAX", 1}, {"ZPOPMIN", 1}, {"ZRANDMEMBER", 1}, {"ZRANGE", 1}, {"ZRANGEBYLEX", 1},
	{"ZRANGEBYSCORE", 1}, {"ZRANGESTORE", 1}, {"ZRANK", 1}, {"ZREM", 1}, {"ZREMRANGEBYLEX", 1}, {"ZREMRANGEBYRANK", 1},
	{"ZREMRANGEBYSCORE", 1}, {"ZREVRANGE", 1}, {"ZREVRANGEBYLEX", 1}, {"ZREVRANGEBYSCORE", 1}, {"ZREVRANK", 1},
	{"ZSCAN", 1}, {"ZSCORE", 1}, {"ZUNION", 0}, {"ZUNIONSTORE", 1},
};
/* clang-format on */

/* False unless it can be a command's name. */
static bool in_capitals(xprof_text name, char capitals[MAX_NAME_BYTES + 1])
{
	if (!name.length || name.length > MAX_NAME_BYTES) {
		return false;
	}
	for (size_t i = 0; i < name.length; i++) {
		const char byte = name.bytes[i];

		capitals[i] = (char) (xprof_is_small(byte) ? byte - 'a' + 'A' : byte);
		if (!xprof_is_letter(byte) && !xprof_is_in(byte, "._")) {
			return false;
		}
	}
	capitals[name.length] = '\0';
	return true;
}

static int compare_name(const void *name, const void *command)
{
	return strcmp(name, ((const xprof_redis_command *) command)->name);
}

const xprof_redis_command *xprof_redis_command_named(xprof_text name)
{
	char capitals[MAX_NAME_BYTES + 1];

	return in_capitals(name, capitals)
		? bsearch(capitals, commands, XPROF_COUNT_OF(commands), sizeof(commands[0]), compare_name)
		: NULL;
}

/* Words stay, and numbers between them become `?`. From any other id on, all is taken for a token. */
static void append_part(xprof_line *line, xprof_text part)
{
	xprof_id_search search = {.text = xprof_text_has(part, '@') ? XPROF_TEXT("?") : part, .kind = XPROF_ID_CODE};

	for (bool follows_number = false; xprof_id_next(&search); follows_number = true) {
		/* A date is one number. */
		if (!follows_number || search.before.length > 1) {
			xprof_line_append(line, search.before);
			xprof_line_append(line, XPROF_TEXT("?"));
		}
		if (!xprof_is_made_of(search.id, XPROF_DIGITS)) {
			return;
		}
	}
	xprof_line_append(line, search.before);
}

static void append_key(xprof_line *line, xprof_text key)
{
	xprof_text head = {key.bytes, MIN(key.length, MAX_KEY_BYTES)};
	/* A URL or a structure that is part of a key may hold anything. */
	xprof_text rest = xprof_take(&head, "/?=\"' ", false);
	const bool is_whole = rest.length == key.length;

	while (rest.length) {
		const xprof_text part = xprof_take(&rest, ":{}|", false);

		if (!rest.length && !is_whole) {
			break;
		}
		append_part(line, part);
		xprof_line_append(line, xprof_take(&rest, ":{}|", true));
	}
	xprof_line_append(line, is_whole ? XPROF_TEXT("") : XPROF_TEXT("?"));
}

void xprof_redis_normalise(xprof_text name, xprof_text first_argument, xprof_line *line)
{
	const xprof_redis_command *command = xprof_redis_command_named(name);
	char capitals[MAX_NAME_BYTES + 1];

	xprof_line_clear(line);
	xprof_line_append(line, in_capitals(name, capitals) ? xprof_text_of(capitals) : XPROF_TEXT("?"));
	if (command && command->has_key && first_argument.length) {
		xprof_line_append(line, XPROF_TEXT(" "));
		append_key(line, first_argument);
	}
	xprof_line_finish(line, false);
}

void xprof_memcached_normalise(xprof_text method, xprof_text key, xprof_line *line)
{
	xprof_line_clear(line);
	xprof_line_append(line, method);
	xprof_line_append(line, XPROF_TEXT(" "));
	append_key(line, key);
	xprof_line_finish(line, false);
}

/* The line `*3` or `$5`. */
static bool take_number(xprof_text *bytes, const char *mark, uint64_t *number)
{
	const xprof_text digits = xprof_take_prefix(bytes, mark) ? xprof_take(bytes, XPROF_DIGITS, true) : (xprof_text){0};

	return digits.length <= MAX_LENGTH_DIGITS && xprof_parse_digits(digits, (int64_t *) number)
		&& xprof_take_prefix(bytes, "\r\n");
}

bool xprof_redis_take_request(xprof_text *bytes, xprof_redis_request *request)
{
	uint64_t count, length;

	if (!take_number(bytes, "*", &count) || !count) {
		return false;
	}
	*request = (xprof_redis_request){.argument_count = count - 1};
	for (uint64_t i = 0; i < count; i++) {
		if (!take_number(bytes, "$", &length) || length > bytes->length) {
			return false;
		}
		if (i < 2) {
			*(i ? &request->first_argument : &request->name) = (xprof_text){bytes->bytes, (size_t) length};
		}
		*bytes = xprof_text_skip(*bytes, (size_t) length);
		if (!xprof_take_prefix(bytes, "\r\n")) {
			return false;
		}
	}
	return true;
}
