#include "src/format/json.h"

#include "src/base/ascii.h"
#include "src/format/number.h"
#include "src/format/unicode.h"

#define MAX_DEPTH 512

/* So many digits always fit 64 bits. */
#define SAFE_DIGITS 18

void xprof_json_begin(xprof_json *json, xprof_text text, xprof_error *error)
{
	*json = (xprof_json){.start = text.bytes, .at = text.bytes, .end = text.bytes + text.length, .error = error};
}

void xprof_json_free(xprof_json *json)
{
	xprof_buffer_free(&json->key);
	xprof_buffer_free(&json->string);
}

int xprof_json_peek(xprof_json *json)
{
	if (xprof_failed(json->error)) {
		return XPROF_JSON_END;
	}
	while (json->at < json->end && xprof_is_space(*json->at)) {
		json->at++;
	}
	return json->at < json->end ? (unsigned char) *json->at : XPROF_JSON_END;
}

void xprof_json_seek(xprof_json *json, const char *place)
{
	json->at = place;
	json->is_first = false;
}

/* Whether all that is left is the beginning of a value, or nothing. */
static bool is_cut_off(const xprof_json *json)
{
	static const char *const values[] = {"true", "false", "null", "-0"};
	xprof_text rest = {json->at, (size_t) (json->end - json->at)};

	for (size_t i = 0; i < XPROF_COUNT_OF(values); i++) {
		if (xprof_text_starts_with(xprof_text_of(values[i]), rest)) {
			return true;
		}
	}
	return false;
}

void xprof_json_expected(xprof_json *json, const char *what)
{
	const char *line_start = json->start;
	size_t line = 1;

	if (xprof_failed(json->error)) {
		return;
	}
	for (const char *at = json->start; at < json->at; at++) {
		if (*at == '\n') {
			line++;
			line_start = at + 1;
		}
	}
	if (is_cut_off(json)) {
		xprof_fail(json->error, "it is cut off in line %zu", line);
	} else {
		xprof_fail(
			json->error, "expected %s in line %zu, column %zu", what, line, (size_t) (json->at - line_start) + 1);
	}
}

static bool expect(xprof_json *json, char byte, const char *what)
{
	if (xprof_json_peek(json) != byte) {
		xprof_json_expected(json, what);
		return false;
	}
	json->at++;
	return true;
}

void xprof_json_open(xprof_json *json, char bracket)
{
	json->is_first = expect(json, bracket, bracket == '[' ? "an array" : "an object");
}

static bool next(xprof_json *json, char closing, const char *what)
{
	bool is_first = json->is_first;

	json->is_first = false;
	if (xprof_json_peek(json) == closing) {
		json->at++;
		return false;
	}
	return is_first ? !xprof_failed(json->error) : expect(json, ',', what);
}

bool xprof_json_next_item(xprof_json *json)
{
	return next(json, ']', "a comma or ]");
}

static uint32_t read_code_unit(xprof_json *json)
{
	uint32_t unit = 0;

	for (int i = 0; i < 4; i++, json->at++) {
		int digit = json->at < json->end ? xprof_hex_digit(*json->at) : -1;

		if (digit < 0) {
			xprof_json_expected(json, "a hexadecimal digit");
			return 0;
		}
		unit = unit << 4 | (uint32_t) digit;
	}
	return unit;
}

static void read_code_point(xprof_json *json, xprof_buffer *out)
{
	uint32_t point = read_code_unit(json);

	if (point >> 10 == 0xD800 >> 10 && json->end - json->at >= 2 && memcmp(json->at, "\\u", 2) == 0) {
		json->at += 2;
		uint32_t low = read_code_unit(json);
		if (low >> 10 != 0xDC00 >> 10) {
			xprof_json_expected(json, "the second half of a surrogate pair");
		}
		point = 0x10000 + ((point & 0x3FF) << 10) + (low & 0x3FF);
	}
	xprof_buffer_append_utf8(out, point);
}

static void read_escape(xprof_json *json, xprof_buffer *out)
{
	static const char letters[] = "\"\\/bfnrt", bytes[] = "\"\\/\b\f\n\r\t";
	const char *letter = json->at < json->end ? memchr(letters, *json->at, sizeof(letters) - 1) : NULL;

	if (letter) {
		json->at++;
		xprof_buffer_append_char(out, bytes[letter - letters]);
	} else if (json->at < json->end && *json->at == 'u') {
		json->at++;
		read_code_point(json, out);
	} else {
		xprof_json_expected(json, "an escape");
	}
}

static xprof_text read_string(xprof_json *json, xprof_buffer *decoded)
{
	bool is_plain = true;

	decoded->length = 0;
	for (expect(json, '"', "a string"); !xprof_failed(json->error); is_plain = false) {
		const char *from = json->at;

		while (json->at < json->end && *json->at != '"' && *json->at != '\\' && *json->at != '\n') {
			json->at++;
		}
		xprof_text run = {from, (size_t) (json->at - from)};
		if (json->at == json->end || *json->at == '\n') {
			xprof_json_expected(json, "the end of a string");
			break;
		}
		bool is_last = *json->at++ == '"';
		if (is_last && is_plain) {
			return run;
		}
		xprof_buffer_append(decoded, run);
		if (decoded->failed) {
			xprof_fail(json->error, XPROF_NO_MEMORY);
		} else if (is_last) {
			return xprof_buffer_text(decoded);
		} else {
			read_escape(json, decoded);
		}
	}
	return (xprof_text){0};
}

static bool next_member(xprof_json *json, xprof_buffer *decoded, xprof_text *key)
{
	if (!next(json, '}', "a comma or }")) {
		return false;
	}
	*key = read_string(json, decoded);
	return expect(json, ':', "a colon");
}

bool xprof_json_next_member(xprof_json *json, xprof_text *key)
{
	return next_member(json, &json->key, key);
}

xprof_text xprof_json_string(xprof_json *json)
{
	return read_string(json, &json->string);
}

bool xprof_json_accept(xprof_json *json, xprof_text word)
{
	if (xprof_json_peek(json) == XPROF_JSON_END
		|| !xprof_text_starts_with((xprof_text){json->at, (size_t) (json->end - json->at)}, word)) {
		return false;
	}
	json->at += word.length;
	return true;
}

static bool starts_number(int byte)
{
	return xprof_is_digit((char) byte) || byte == '-';
}

static xprof_text read_bare_number(xprof_json *json)
{
	const char *from = json->at, *at = from;

	while (at < json->end && (starts_number(*at) || *at == '.' || *at == 'e' || *at == 'E' || *at == '+')) {
		at++;
	}
	json->at = at;
	return (xprof_text){from, (size_t) (at - from)};
}

static void skip_scalar(xprof_json *json, int first)
{
	if (first == '"') {
		xprof_json_string(json);
	} else if (starts_number(first)) {
		read_bare_number(json);
	} else if (!xprof_json_accept(json, XPROF_TEXT("null")) && !xprof_json_accept(json, XPROF_TEXT("true"))
		&& !xprof_json_accept(json, XPROF_TEXT("false"))) {
		xprof_json_expected(json, "a value");
	}
}

/* Keys go to the buffer for strings, so that the caller's key stays valid. */
static bool skip_to_next(xprof_json *json, char bracket)
{
	return bracket == '[' ? xprof_json_next_item(json) : next_member(json, &json->string, &(xprof_text){0});
}

void xprof_json_skip(xprof_json *json)
{
	char brackets[MAX_DEPTH];
	int depth = 0;

	do {
		int first = xprof_json_peek(json);

		if (first != '[' && first != '{') {
			skip_scalar(json, first);
		} else if (depth == MAX_DEPTH) {
			xprof_fail(json->error, "it is nested more than %d deep", MAX_DEPTH);
		} else {
			brackets[depth++] = (char) first;
			xprof_json_open(json, (char) first);
		}
		while (depth && !skip_to_next(json, brackets[depth - 1])) {
			depth--;
		}
	} while (depth);
}

void xprof_json_skip_unchecked(xprof_json *json)
{
	static const bool stops[256] = {['['] = true, [']'] = true, ['{'] = true, ['}'] = true, ['"'] = true};
	int first = xprof_json_peek(json);
	size_t depth = 0;

	if (first != '[' && first != '{') {
		xprof_json_skip(json);
		return;
	}
	do {
		const char *at = json->at;

		while (at < json->end && !stops[(unsigned char) *at]) {
			at++;
		}
		json->at = at;
		if (at == json->end) {
			xprof_json_expected(json, "a closing bracket");
		} else if (*at == '"') {
			xprof_json_string(json);
		} else {
			depth = *at == '[' || *at == '{' ? depth + 1 : depth - 1;
			json->at++;
		}
	} while (depth && !xprof_failed(json->error));
	json->is_first = false;
}

/* {"$numberLong": "12"} and the like. */
static bool enter_wrapped_number(xprof_json *json)
{
	const char *place = json->at;

	if (!xprof_json_accept(json, XPROF_TEXT("{"))) {
		return false;
	}
	if (xprof_json_peek(json) == '"' && xprof_text_starts_with(xprof_json_string(json), XPROF_TEXT("$number"))) {
		return expect(json, ':', "a colon");
	}
	json->at = place;
	return false;
}

xprof_text xprof_json_number(xprof_json *json)
{
	int first = xprof_json_peek(json);

	if (starts_number(first)) {
		return read_bare_number(json);
	}
	if (first == '"') {
		return xprof_json_string(json);
	}
	if (enter_wrapped_number(json)) {
		xprof_text number = xprof_json_string(json);

		expect(json, '}', "a }");
		return number;
	}
	xprof_json_skip(json);
	return (xprof_text){0};
}

int64_t xprof_json_integer(xprof_json *json, int64_t min, int64_t max)
{
	char what[80];
	int64_t number;

	xprof_json_peek(json);
	const char *place = json->at;
	if (xprof_number_parse(xprof_json_number(json), 1, &number) && number >= min && number <= max) {
		return number;
	}
	if (!xprof_failed(json->error)) {
		json->at = place;
		snprintf(what, sizeof(what), "a number from %lld to %lld", (long long) min, (long long) max);
		xprof_json_expected(json, min == -INT64_MAX ? "a number" : what);
	}
	return min;
}

bool xprof_json_plain_integers(xprof_json *json, int64_t *numbers, int count)
{
	const unsigned char *at = (const unsigned char *) json->at;
	unsigned after = ',';

	/* A whole document ends in a byte that stops this loop, which then need not watch for the end. */
	if (json->at == json->end || (json->end[-1] != '}' && !xprof_is_space(json->end[-1]))) {
		return false;
	}
	for (const int64_t *last = numbers + count; numbers < last; numbers++) {
		if (after != ',') {
			return false;
		}
		bool negative = *at == '-';
		const unsigned char *digits = at + negative;
		uint64_t value = 0;

		at = digits;
		for (after = *at++; after - '0' < 10; after = *at++) {
			value = value * 10 + (after - '0');
		}
		if (at - digits < 2 || at - digits > SAFE_DIGITS + 1) {
			return false;
		}
		*numbers = negative ? -(int64_t) value : (int64_t) value;
	}
	if (after != ']') {
		return false;
	}
	xprof_json_seek(json, (const char *) at);
	return !xprof_failed(json->error);
}
