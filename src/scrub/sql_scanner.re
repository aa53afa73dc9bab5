/* No rule backs up over more than one token, so the time is linear in the text. */

#include "src/scrub/sql_scanner.h"

/*!re2c
	re2c:api = custom;
	re2c:api:style = free-form;
	re2c:eof = 0;
	re2c:yyfill:enable = 0;
	re2c:define:YYCTYPE = "unsigned char";
	re2c:define:YYPEEK = "(cursor < limit ? *cursor : 0)";
	re2c:define:YYSKIP = "cursor++;";
	re2c:define:YYBACKUP = "marker = cursor;";
	re2c:define:YYRESTORE = "cursor = marker;";
	re2c:define:YYLESSTHAN = "cursor >= limit";

	space = [ \t\n\r\f\v];
	digit = [0-9];
	letter = [A-Za-z_\x80-\xff];
	plain = letter (letter | digit)*;
	word = letter (letter | digit | "$")*;
	number = "."? digit (letter | digit | "." | [eE] [+-] digit)*;

	// A name with a quote in it is more likely a misreading than a name.
	in_name = [^\x00-\x1f\x7f'"`\\];
*/

#define TOKEN(kind) return (scanner->cursor = cursor, XPROF_SQL_##kind)

/* The cursor is just past the opening quote. */
static xprof_sql_kind scan_string(xprof_sql_scanner *scanner, const unsigned char *cursor, bool always_escapes)
{
	const unsigned char *const limit = scanner->limit;
	const unsigned char quote = cursor[-1];

	for (;;) {
		const unsigned char *end = memchr(cursor, quote, (size_t) (limit - cursor));

		if (!end) {
			TOKEN(MALFORMED);
		}
		const unsigned char *backslashes = end;
		while (backslashes[-1] == '\\' && scanner->dialect != XPROF_SQL_SQLITE) {
			backslashes--;
		}
		cursor = end + 1;

		/* In Shift JIS, GBK and Big5 a character can end in the byte of a backslash. */
		if (backslashes < end && backslashes[-1] >= 0x80) {
			TOKEN(UNSURE);
		}
		if ((end - backslashes) % 2) {
			scanner->backslash_mattered |= !always_escapes;
			if (always_escapes || scanner->backslash_escapes) {
				continue;
			}
		}
		if (cursor == limit || *cursor != quote) {
			TOKEN(STRING);
		}
		cursor++;
	}
}

/* The cursor is just past the opening `$tag$`. A tag has no `$` inside, so no byte is compared twice. */
static xprof_sql_kind scan_dollar_string(xprof_sql_scanner *scanner, const unsigned char *cursor)
{
	const unsigned char *const tag = scanner->cursor;
	const size_t tag_length = (size_t) (cursor - tag);

	for (size_t matched = 0; cursor < scanner->limit;) {
		const unsigned char byte = *cursor++;

		matched = byte == tag[matched] ? matched + 1 : byte == '$';
		if (matched == tag_length) {
			TOKEN(STRING);
		}
	}
	TOKEN(MALFORMED);
}

/* The cursor is just past the opening. MySQL runs what is in some comments, so a string can hide the end of those. */
static xprof_sql_kind scan_comment(xprof_sql_scanner *scanner, const unsigned char *cursor, bool may_be_code)
{
	const unsigned char *const limit = scanner->limit;

	for (size_t depth = 1;;) {
		/*!re2c
			"*/" {
				if (--depth == 0) {
					TOKEN(SPACE);
				}
				continue;
			}
			"/*" {
				if (scanner->dialect == XPROF_SQL_UNKNOWN || may_be_code) {
					TOKEN(UNSURE);
				}
				if (scanner->dialect == XPROF_SQL_POSTGRESQL) {
					depth++;
				} else {
					cursor--;
				}
				continue;
			}
			['"`#] | "--" {
				if (may_be_code) {
					TOKEN(UNSURE);
				}
				continue;
			}
			* { continue; }
			$ { TOKEN(UNSURE); }
		*/
	}
}

/* Only PostgreSQL ends a line at a carriage return. */
static xprof_sql_kind scan_line_comment(xprof_sql_scanner *scanner, const unsigned char *cursor)
{
	for (; cursor < scanner->limit && *cursor != '\n'; cursor++) {
		if (*cursor == '\r' && scanner->dialect == XPROF_SQL_POSTGRESQL) {
			break;
		}
		if (*cursor == '\r' && scanner->dialect == XPROF_SQL_UNKNOWN && cursor + 1 < scanner->limit && cursor[1] != '\n') {
			TOKEN(UNSURE);
		}
	}
	TOKEN(SPACE);
}

/* SQLite's `[name]`. The cursor is just past the bracket. */
static xprof_sql_kind scan_bracketed_name(xprof_sql_scanner *scanner, const unsigned char *cursor)
{
	const unsigned char *const limit = scanner->limit;
	const unsigned char *marker = cursor;

	/*!re2c
		(in_name \ "]")+ "]" { TOKEN(NAME); }
		* { TOKEN(UNSURE); }
		$ { TOKEN(UNSURE); }
	*/
}

xprof_sql_kind xprof_sql_scan(xprof_sql_scanner *scanner)
{
	const unsigned char *const start = scanner->cursor;
	const unsigned char *const limit = scanner->limit;
	const unsigned char *cursor = start;
	const unsigned char *marker = start;
	const bool postgresql = scanner->dialect == XPROF_SQL_POSTGRESQL;
	const bool sqlite = scanner->dialect == XPROF_SQL_SQLITE;
	const bool mysql = scanner->dialect == XPROF_SQL_MYSQL;
	const bool unknown = scanner->dialect == XPROF_SQL_UNKNOWN;

	/*!re2c
		$ { TOKEN(END); }
		space+ { TOKEN(SPACE); }
		"/*" { return scan_comment(scanner, cursor, false); }
		"/*" ("!" | "M!" | "+") { return scan_comment(scanner, cursor, mysql || unknown); }
		"--" {
			/* MySQL takes `--1` for two minus signs. */
			if ((mysql || unknown) && cursor < limit && *cursor > ' ') {
				TOKEN(UNSURE);
			}
			return scan_line_comment(scanner, cursor);
		}
		"#" {
			if (postgresql) {
				TOKEN(SIGN);
			}
			if (mysql) {
				return scan_line_comment(scanner, cursor);
			}
			TOKEN(UNSURE);
		}

		// A password or a key may follow without quotes.
		'identified' | 'pragma' space+ (plain ".")? ('hex' | 'text')? 're'? 'key' { TOKEN(UNSURE); }
		'null' | 'true' | 'false' { TOKEN(CONSTANT); }
		word { TOKEN(WORD); }
		word "." word { TOKEN(NAME); }
		number | "?" digit* | ":" (letter | digit)+ { TOKEN(VALUE); }
		"$" (letter | digit)+ { TOKEN(VALUE); }
		"@" plain {
			if (sqlite) {
				TOKEN(VALUE);
			}
			cursor = start + 1;
			TOKEN(SIGN);
		}

		([bBnNxX] | [uU] "&")? "'" { return scan_string(scanner, cursor, false); }
		[eE] "'" { return scan_string(scanner, cursor, postgresql); }
		[nN]? [qQ] "'" { TOKEN(UNSURE); }
		"$" plain? "$" {
			if (postgresql) {
				return scan_dollar_string(scanner, cursor);
			}
			TOKEN(UNSURE);
		}
		["] plain ["] {
			if (postgresql) {
				TOKEN(NAME);
			}
			if (mysql || (cursor < limit && *cursor == '"')) {
				return scan_string(scanner, start + 1, false);
			}
			TOKEN(QUOTED);
		}
		// Most of what a query builder writes, so worth a rule that saves two tokens.
		["] plain ["] "." ["] plain ["] {
			const bool is_whole = cursor == limit || *cursor != '"';

			if (postgresql) {
				cursor = is_whole ? cursor : memchr(start, '.', (size_t) (cursor - start));
				TOKEN(NAME);
			}
			if (mysql || !is_whole) {
				return scan_string(scanner, start + 1, false);
			}
			TOKEN(QUALIFIED);
		}
		["] (in_name | ["]["])+ ["] {
			if (postgresql) {
				TOKEN(NAME);
			}
			return scan_string(scanner, start + 1, false);
		}
		["] {
			if (postgresql) {
				TOKEN(UNSURE);
			}
			return scan_string(scanner, cursor, false);
		}
		"`" (in_name | "``")+ "`" {
			if (postgresql) {
				TOKEN(UNSURE);
			}
			TOKEN(NAME);
		}
		"[" {
			if (sqlite) {
				return scan_bracketed_name(scanner, cursor);
			}
			TOKEN(SIGN);
		}

		"::" | [!%&()*+,./:;<=>@\]^{|}~-] { TOKEN(SIGN); }
		"\\" { TOKEN(MALFORMED); }
		* { TOKEN(UNSURE); }
	*/
}

void xprof_sql_skip_plain_items(xprof_sql_scanner *scanner)
{
	const unsigned char *const limit = scanner->limit;
	const unsigned char *cursor = scanner->cursor;
	const unsigned char *marker = cursor;

	/*!re2c
		((digit+ | "?") "," " "?)+ {
			scanner->cursor = cursor;
			return;
		}
		* { return; }
		$ { return; }
	*/
}

bool xprof_sql_compares_next(const xprof_sql_scanner *scanner)
{
	const unsigned char *const limit = scanner->limit;
	const unsigned char *cursor = scanner->cursor;
	const unsigned char *marker = cursor;

	/*!re2c
		comparison = [<>=] | [<>!=] "=" | "<>" | ('not' space+)? ('like' | 'between' | 'in' space* "(");

		space* comparison space* [?:$@0-9-] { return true; }
		space+ 'is' space+ ('not' space+)? 'null' { return true; }
		* { return false; }
		$ { return false; }
	*/
}
