/*
 * Writes a statement and a URL for each seed, with a marker in every part that is data. No marker may be in their
 * normal forms. Then damages them, which must be safe. Usage: scanners FIRST_SEED COUNT
 */

#include "src/scrub/redis.h"
#include "src/scrub/scrub.h"

#define SECRET "secret"
#define SECRET_NUMBER "777"
#define MAX_BYTES 65536

#define ONE_OF(...) ((const char *[]){__VA_ARGS__})[below(sizeof((const char *[]){__VA_ARGS__}) / sizeof(const char *))]

static uint64_t seed;
static uint64_t state;
static char text[MAX_BYTES];
static size_t length;

/* What the server is, which the scanner is not always told. */
static xprof_sql_dialect dialect;
static bool backslash_escapes;

static size_t below(size_t limit)
{
	state = state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
	return (size_t) (state >> 33) % limit;
}

static void put(const char *piece)
{
	for (; *piece && length < MAX_BYTES; piece++) {
		text[length++] = *piece;
	}
}

/* Data that looks like the start or the end of other things. */
static const char *awkward_piece(void)
{
	const char *const word = " " SECRET " ";

	return ONE_OF(SECRET, word, word, "'", "'", "\"", "`", "\\", "\\", "--", "-- ", "#", "/*", "*/", "$$", "$t", "\n",
		"\r", " ", ",", "(", ")", "[", "]", "?", "\xc3\xa9");
}

static void put_string(const char *prefix, const char *quote, bool escapes)
{
	put(prefix);
	put(quote);
	for (size_t count = below(6); count > 0; count--) {
		const char *piece = awkward_piece();

		if (*piece == *quote) {
			put(escapes && below(2) ? "\\" : quote);
		} else if (*piece == '\\' && escapes) {
			put("\\");
		}
		put(piece);
	}
	put(quote);
}

/* `ends` are the bytes that could close it early. */
static void put_enclosed(const char *opening, const char *ends, const char *closing)
{
	put(opening);
	for (size_t count = below(6); count > 0; count--) {
		const char *piece = awkward_piece();

		put(strpbrk(piece, ends) ? SECRET : piece);
	}
	put(closing);
}

static void put_own_syntax(void)
{
	const size_t choice = below(4);

	if (dialect == XPROF_SQL_SQLITE) {
		put(ONE_OF("[a b]", "`a`", "= \"" SECRET "\" AND", "@" SECRET));
	} else if (choice == 0) {
		put_string(dialect == XPROF_SQL_MYSQL ? "= " : "E", dialect == XPROF_SQL_MYSQL ? "\"" : "'",
			dialect != XPROF_SQL_MYSQL || backslash_escapes);
		put(" AND");
	} else if (dialect == XPROF_SQL_MYSQL && choice == 1) {
		put("/*! ");
		put_string("", "'", backslash_escapes);
		put(" */");
	} else if (dialect == XPROF_SQL_MYSQL) {
		put_enclosed("#", "\n", "\n");
	} else if (choice == 1) {
		put_enclosed("/* /* ", "*", " */ " SECRET " */");
	} else {
		put_enclosed(choice == 2 ? "$$" : "$tag$", choice == 2 ? "$" : "", choice == 2 ? "$$" : "$tag$");
	}
}

static void put_statement(void)
{
	dialect = (xprof_sql_dialect) (XPROF_SQL_MYSQL + below(3));
	backslash_escapes = dialect != XPROF_SQL_SQLITE && below(2);
	for (size_t count = below(500) ? below(16) : 3000; count > 0; count--) {
		const size_t choice = below(10);

		if (choice < 3) {
			put_string(ONE_OF("", "", "", "N"), "'", backslash_escapes);
		} else if (choice == 3) {
			put_own_syntax();
		} else if (choice == 4) {
			put_enclosed("-- ", dialect == XPROF_SQL_POSTGRESQL ? "\n\r" : "\n", "\n");
		} else if (choice == 5) {
			put_enclosed("/* ", "*", " */");
		} else if (below(8) == 0) {
			put(ONE_OF("\"t\".\"a\"", "t.a", "SET", "CREATE"));
		} else {
			put(ONE_OF("SELECT", "a", "IN (", "(", "(", ")", ")", ",", ",", "=", "?", "NULL", ";", "-" SECRET_NUMBER,
				"1." SECRET_NUMBER, "1e+" SECRET_NUMBER, "0x" SECRET_NUMBER));
		}
		put(ONE_OF(" ", " ", "\n", ", "));
	}
}

static void put_url(void)
{
	put(ONE_OF("http://", "HTTPS://", ""));
	put(ONE_OF("", SECRET "@", SECRET ":" SECRET "@", "a:@" SECRET "@", SECRET ":" SECRET_NUMBER "/" SECRET "@",
		SECRET ":a?" SECRET "@", SECRET "/" SECRET "@", "a:@" SECRET ".a/" SECRET "@"));
	put(ONE_OF("example.org", "localhost:8080", "[::1]", "127.0.0.1:80"));
	for (size_t count = below(500) ? below(5) : 3000; count > 0; count--) {
		put(ONE_OF("/", "/users", "/v2", "/" SECRET_NUMBER, "/v" SECRET_NUMBER, "/" SECRET "1", "/a;" SECRET "=a"));
	}
	put_enclosed(ONE_OF("?", "#"), "", "");
}

static void damage(void)
{
	for (size_t count = 1 + below(4); count > 0 && length; count--) {
		const size_t place = below(length);

		length = below(4) ? length : place + 1;
		text[place] = below(2) ? *awkward_piece() : (char) below(256);
	}
}

static void fail(const char *fault, const xprof_line *line)
{
	printf("%s\n   in: %.*s\n  out: %.*s\nTo repeat it: ./dev fuzz-scanners %" PRIu64 " 1\n", fault, (int) length, text,
		(int) MIN(line->length, XPROF_LINE_BYTES), line->bytes, seed);
	exit(1);
}

/* As a URL if there is no dialect to be told. Returns whether the line is whole. */
static bool check(const xprof_sql_dialect *told, bool is_intact)
{
	static xprof_line line;
	char *copy = length ? memcpy(malloc(length), text, length) : NULL;

	xprof_line_clear(&line);
	if (told) {
		xprof_sql_normalise((xprof_text){copy, length}, *told, NULL, &line);
	} else {
		xprof_url_normalise(XPROF_TEXT("GET"), (xprof_text){copy, length}, &line);
	}
	free(copy);

	if (line.length > XPROF_LINE_BYTES) {
		fail("The line is too long.", &line);
	}
	for (size_t i = 0; i < line.length; i++) {
		const xprof_text rest = xprof_text_skip(xprof_line_text(&line), i);

		if ((unsigned char) line.bytes[i] < ' ' || line.bytes[i] == '\'') {
			fail("The line has a control character or a quote.", &line);
		}
		if (is_intact
			&& (xprof_text_starts_with(rest, XPROF_TEXT(SECRET))
				|| xprof_text_starts_with(rest, XPROF_TEXT(SECRET_NUMBER)))) {
			fail("A secret got through.", &line);
		}
	}
	return !xprof_text_ends_with(xprof_line_text(&line), XPROF_TEXT(XPROF_LINE_ELLIPSIS));
}

/* As a path, an argument, a name and a key. Only their safety is checked. */
static void scrub(void)
{
	char *copy = length ? memcpy(malloc(length), text, length) : NULL;
	const xprof_text exact = {copy, length};
	xprof_buffer out = {0};
	static xprof_line line;

	xprof_redis_normalise(XPROF_TEXT("GET"), exact, &line);
	xprof_scrub_name(&line, exact, XPROF_ID_SUFFIX);
	xprof_id_replace(&out, exact, XPROF_ID_NUMBER);
	xprof_scrub_request_uri(&out, exact);
	xprof_scrub_argument(&out, exact, false);
	xprof_scrub_argument(&out, exact, true);
	xprof_buffer_free(&out);
	free(copy);
}

int main(int argc, char **argv)
{
	const xprof_sql_dialect unknown = XPROF_SQL_UNKNOWN;
	const uint64_t first = argc == 3 ? strtoull(argv[1], NULL, 10) : 0;
	const uint64_t count = argc == 3 ? strtoull(argv[2], NULL, 10) : 0;
	uint64_t whole = 0;

	for (seed = first; seed < first + count; seed++) {
		state = seed * UINT64_C(0x9E3779B97F4A7C15);
		length = 0;
		put_statement();
		whole += check(&dialect, true);
		/* Only SQLite has placeholders that look like variables. */
		check(&unknown, dialect != XPROF_SQL_SQLITE);
		damage();
		check(&dialect, false);
		check(&unknown, false);

		length = 0;
		put_url();
		check(NULL, true);
		damage();
		check(NULL, false);
		scrub();
	}
	/* Dropping everything would keep every secret too. */
	printf("No secret got through; %" PRIu64 " of %" PRIu64 " statements were kept whole\n", whole, count);
	return count == 0 || (count >= 1000 && whole < count / 2);
}
