/* Splits a statement into tokens. The code is generated from sql_scanner.re, by `./dev scanner`. */

#ifndef XPROF_SCRUB_SQL_SCANNER_H
#define XPROF_SCRUB_SQL_SCANNER_H

#include "src/scrub/sql.h"

typedef enum {
	XPROF_SQL_END,
	XPROF_SQL_SPACE, /* white space or a comment */
	XPROF_SQL_WORD,
	XPROF_SQL_NAME,      /* two words joined by a dot, or in quotes that only a name can have */
	XPROF_SQL_QUOTED,    /* one word in double quotes, which may be a name or a string */
	XPROF_SQL_QUALIFIED, /* two such words, joined by a dot */
	XPROF_SQL_STRING,
	XPROF_SQL_VALUE,     /* a number or a placeholder */
	XPROF_SQL_CONSTANT,  /* NULL, TRUE or FALSE */
	XPROF_SQL_SIGN,      /* punctuation, or a part of an operator */
	XPROF_SQL_MALFORMED, /* no server would take this: a quote that is not closed, or a backslash outside one */
	XPROF_SQL_UNSURE,    /* there is no telling how the server reads what follows */
} xprof_sql_kind;

typedef struct {
	xprof_sql_kind kind;
	xprof_text text;
} xprof_sql_token;

typedef struct {
	const unsigned char *cursor;
	const unsigned char *limit; /* nothing is read from here on */
	xprof_sql_dialect dialect;
	bool backslash_escapes;  /* in ordinary strings; a setting of the connection, which cannot be seen */
	bool backslash_mattered; /* set once a string would have ended elsewhere with the other setting */
} xprof_sql_scanner;

/* Moves the cursor past the next token. After MALFORMED or UNSURE the rest has no meaning. */
xprof_sql_kind xprof_sql_scan(xprof_sql_scanner *scanner);

static zend_always_inline xprof_sql_token xprof_sql_next_token(xprof_sql_scanner *scanner)
{
	const char *start = (const char *) scanner->cursor;
	const xprof_sql_kind kind = xprof_sql_scan(scanner);

	return (xprof_sql_token){kind, {start, (size_t) ((const char *) scanner->cursor - start)}};
}

/* Moves the cursor past the likes of `1, 2, ?, `, which is most of any long list. */
void xprof_sql_skip_plain_items(xprof_sql_scanner *scanner);

/* Whether the text at the cursor compares what came before it with a placeholder, a number or NULL. */
bool xprof_sql_compares_next(const xprof_sql_scanner *scanner);

static inline bool xprof_sql_is_sign(xprof_sql_token seen, char sign)
{
	return seen.kind == XPROF_SQL_SIGN && seen.text.bytes[0] == sign;
}

static inline bool xprof_sql_is_opening(xprof_sql_token seen)
{
	return xprof_sql_is_sign(seen, '(') || xprof_sql_is_sign(seen, '[');
}

static inline bool xprof_sql_is_closing(xprof_sql_token seen)
{
	return xprof_sql_is_sign(seen, ')') || xprof_sql_is_sign(seen, ']');
}

/* `keyword` is in lower case. */
static zend_always_inline bool xprof_sql_is_word(xprof_sql_token seen, const char *keyword)
{
	if (seen.kind != XPROF_SQL_WORD || seen.text.length != strlen(keyword)) {
		return false;
	}
	for (size_t i = 0; i < seen.text.length; i++) {
		if ((seen.text.bytes[i] | 0x20) != keyword[i]) {
			return false;
		}
	}
	return true;
}

#endif
