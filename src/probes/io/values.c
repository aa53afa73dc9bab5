#include "src/probes/io/values.h"

#include "src/platform/random.h"
#include "src/probes/io/state.h"
#include "src/base/ascii.h"

#define MAX_NESTING 2
#define MAX_WORD_BYTES 32

/* A command with more arguments than this carries a list. */
#define MAX_SINGLE_ARGUMENTS 4

/* The words of a URL that say which page is wanted. */
#define PAGE_WORDS \
	" page paged pg p pagenum pagenumber pageno pageindex offset skip start startat startindex from to cursor after " \
	"before since until next last marker token pagetoken nexttoken continue continuation scroll limit max min range " \
	"chunk batch part partnumber ids timestamp ts time nonce signature sig "

#define READING_COMMANDS \
	" get mget getrange getbit strlen exists type hget hmget hgetall hexists hkeys hvals hlen lrange lindex llen " \
	"smembers sismember scard zscore zrank zcard zcount zrange zrevrange zrangebyscore keys getmulti "
#define MANY_KEY_COMMANDS " mget del unlink exists touch "
#define BATCH_COMMANDS " mset msetnx scan xread xreadgroup getmulti getdelayed setmulti deletemulti "
#define RANGE_COMMANDS \
	" hscan sscan zscan getrange lrange ltrim xrange xrevrange zcount zrange zrevrange zrangebyscore " \
	"zrevrangebyscore zrangebylex zremrangebyscore "

static uint64_t mix(uint64_t hash, uint64_t word)
{
	hash = (hash ^ word) * UINT64_C(0xBF58476D1CE4E5B9);
	return hash ^ hash >> 29;
}

uint64_t xprof_io_hash_word(uint64_t hash, uint64_t word)
{
	if (UNEXPECTED(!xprof_io.values.key)) {
		xprof_io.values.key = xprof_random();
	}
	return mix(mix(hash, xprof_io.values.key), word);
}

uint64_t xprof_io_hash_text(uint64_t hash, xprof_text text)
{
	uint64_t word;

	hash = xprof_io_hash_word(hash, text.length);
	for (; text.length >= sizeof(word); text = xprof_text_skip(text, sizeof(word))) {
		memcpy(&word, text.bytes, sizeof(word));
		hash = mix(hash, word);
	}
	for (word = 0; text.length; text.length--) {
		word = word << 8 | (unsigned char) text.bytes[text.length - 1];
	}
	return mix(hash, word);
}

uint64_t xprof_io_serial(void)
{
	return ++xprof_io.values.serial;
}

/* NOLINTNEXTLINE(misc-no-recursion): up to MAX_NESTING */
static uint64_t hash_value(uint64_t hash, const zval *value, int nesting)
{
	const zend_string *name;
	const zval *item;

	ZVAL_DEREF(value);
	if (Z_TYPE_P(value) == IS_STRING) {
		return xprof_io_hash_text(hash, xprof_text_of_zstr(Z_STR_P(value)));
	}
	if (Z_TYPE_P(value) == IS_ARRAY && nesting < MAX_NESTING) {
		ZEND_HASH_FOREACH_STR_KEY_VAL(Z_ARRVAL_P(value), name, item) {
			hash = hash_value(xprof_io_hash_text(hash, xprof_text_of_zstr(name)), item, nesting + 1);
		}
		ZEND_HASH_FOREACH_END();
		return hash;
	}
	uint64_t word = Z_TYPE_P(value) == IS_LONG ? (uint64_t) Z_LVAL_P(value) : 0;

	if (Z_TYPE_P(value) == IS_DOUBLE) {
		memcpy(&word, &Z_DVAL_P(value), sizeof(word));
	}
	return mix(xprof_io_hash_word(hash, Z_TYPE_P(value)), Z_TYPE_P(value) > IS_STRING ? xprof_io_serial() : word);
}

uint64_t xprof_io_hash_value(uint64_t hash, const zval *value)
{
	return hash_value(hash, value, 0);
}

uint64_t xprof_io_name_hash(xprof_text name)
{
	uint64_t hash = 0;

	for (size_t i = 0; i < name.length; i++) {
		hash = hash * 131 + (unsigned char) (name.bytes[i] | 0x20);
	}
	return mix(0, hash);
}

bool xprof_io_is_among(xprof_text word, const char *list)
{
	char spaced[MAX_WORD_BYTES + sizeof("  ")] = " ";

	if (!word.length || word.length > MAX_WORD_BYTES) {
		return false;
	}
	for (size_t i = 0; i < word.length; i++) {
		spaced[i + 1] = (char) (word.bytes[i] | (xprof_is_capital(word.bytes[i]) ? 0x20 : 0));
	}
	spaced[word.length + 1] = ' ';
	return strstr(list, spaced) != NULL;
}

/* Takes the text up to the first of these bytes, and that byte. */
static xprof_text take_until(xprof_text *text, const char *ends)
{
	const xprof_text taken = xprof_take(text, ends, false);

	*text = xprof_text_skip(*text, text->length > 0);
	return taken;
}

/* As in `page`, `starting_after`, `page[number]` and `$skip`. */
static bool names_a_page(xprof_text name)
{
	while (name.length) {
		if (xprof_io_is_among(take_until(&name, "_-.[]%$"), PAGE_WORDS)) {
			return true;
		}
	}
	return false;
}

static bool is_list(xprof_text part)
{
	const char *end = part.bytes + part.length;

	return part.length
		&& (xprof_text_has(part, ',') || xprof_text_has(part, '|') || zend_memnstr(part.bytes, ZEND_STRL("%2C"), end)
			|| zend_memnstr(part.bytes, ZEND_STRL("[]="), end) || zend_memnstr(part.bytes, ZEND_STRL("1%5D="), end));
}

xprof_io_values xprof_io_values_of_request(xprof_text method, xprof_text url)
{
	xprof_io_values values = {
		.all = xprof_io_hash_text(0, url),
		.effect = xprof_io_is_among(method, " get head ") ? XPROF_IO_READS : XPROF_IO_WRITES,
	};
	xprof_text path = take_until(&url, "?");
	const char *authority = path.length ? zend_memnstr(path.bytes, ZEND_STRL("://"), path.bytes + path.length) : NULL;

	path = xprof_text_skip(path, authority ? (size_t) (authority - path.bytes) + strlen("://") : 0);
	values.subjects = xprof_io_subject(take_until(&path, "/"));
	for (xprof_text before = {0}, part; path.length; before = part) {
		part = take_until(&path, "/");
		if (!is_list(part) && !xprof_io_is_among(before, " page offset cursor ")) {
			values.keys = xprof_io_hash_text(values.keys, part);
		}
	}
	while (url.length) {
		const xprof_text part = take_until(&url, "&");
		xprof_text rest = part;
		const xprof_text name = take_until(&rest, "=");

		if (!is_list(part) && !names_a_page(name)) {
			values.keys = xprof_io_hash_text(values.keys, part);
		}
	}
	return values;
}

xprof_io_values xprof_io_values_of_command(xprof_text name, xprof_text key, uint64_t arguments, uint64_t count)
{
	const bool reads = xprof_io_is_among(name, READING_COMMANDS);
	const bool is_batch =
		xprof_io_is_among(name, BATCH_COMMANDS) || (count > 1 && xprof_io_is_among(name, MANY_KEY_COMMANDS));
	const bool has_range = count > MAX_SINGLE_ARGUMENTS || (count > 1 && xprof_io_is_among(name, RANGE_COMMANDS));

	return (xprof_io_values){
		.all = arguments,
		.keys = has_range ? xprof_io_hash_text(0, key) : arguments,
		/* A script or a batch has keys beyond its first argument. */
		.subjects = is_batch || xprof_io_is_among(name, " eval evalsha fcall flushdb flushall flush rename ")
			? UINT64_MAX
			: xprof_io_subject(key),
		.effect = reads                           ? XPROF_IO_READS
			: xprof_io_is_among(name, " select ") ? XPROF_IO_SWITCHES
												  : XPROF_IO_WRITES,
		.is_batch = is_batch,
	};
}
