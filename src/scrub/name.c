/* The names of templates, hooks and events. WordPress, for one, builds them from ids, hashes and addresses. */

#include "src/scrub/scrub.h"

#define MIN_TOKEN_BYTES 8
#define MIN_ID_DIGITS 2
#define UUID_SHAPE "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx"

static bool is_digit(char byte)
{
	return byte >= '0' && byte <= '9';
}

static bool is_hex(char byte)
{
	return is_digit(byte) || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'f');
}

static bool is_in_word(char byte)
{
	return is_digit(byte) || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') || (byte & 0x80);
}

static size_t uuid_length(xprof_text text)
{
	const size_t length = strlen(UUID_SHAPE);

	for (size_t i = 0; i < length; i++) {
		if (i == text.length || (UUID_SHAPE[i] == '-' ? text.bytes[i] != '-' : !is_hex(text.bytes[i]))) {
			return 0;
		}
	}
	return length;
}

static size_t skip_address_part(xprof_text text, size_t at)
{
	while (at < text.length
		&& (is_in_word(text.bytes[at]) || text.bytes[at] == '.' || text.bytes[at] == '-' || text.bytes[at] == '+')) {
		at++;
	}
	return at;
}

/* The first email address; its bytes are NULL if there is none. */
static xprof_text find_address(xprof_text text)
{
	for (size_t start = 0, end; start < text.length; start = end + 1) {
		end = skip_address_part(text, start);
		if (end > start && end < text.length && text.bytes[end] == '@') {
			const xprof_text domain = {text.bytes + end + 1, skip_address_part(text, end + 1) - end - 1};

			if (xprof_text_has(domain, '.')) {
				return (xprof_text){text.bytes + start, end + 1 + domain.length - start};
			}
		}
	}
	return (xprof_text){0};
}

/* How much of the word's start is no id, hash or token. */
static size_t plain_length(xprof_text word, bool keeps_numbers)
{
	size_t numbers = 0, digits_at_end = 0;
	bool is_all_hex = true;

	for (size_t i = 0; i < word.length; i++) {
		digits_at_end = is_digit(word.bytes[i]) ? digits_at_end + 1 : 0;
		numbers += digits_at_end == 1;
		is_all_hex &= is_hex(word.bytes[i]);
	}
	if (word.length >= MIN_TOKEN_BYTES && (numbers > 1 || (numbers && is_all_hex))) {
		return 0;
	}
	const bool ends_in_id = digits_at_end == word.length || digits_at_end >= MIN_ID_DIGITS;

	return ends_in_id && !keeps_numbers ? word.length - digits_at_end : word.length;
}

static void append_words(xprof_line *line, xprof_text text, bool keeps_numbers)
{
	for (char before = '\0'; text.length;) {
		size_t length = 0;

		while (length < text.length && is_in_word(text.bytes[length])) {
			length++;
		}
		if (!length) {
			before = text.bytes[0];
			xprof_line_append(line, before < ' ' || before == '\x7f' ? XPROF_TEXT(" ") : (xprof_text){&before, 1});
			text = xprof_text_skip(text, 1);
			continue;
		}
		const size_t uuid = uuid_length(text);
		/* After a backslash comes the name of a class. */
		const size_t kept = uuid ? 0
			: before == '\\'     ? length
								 : plain_length((xprof_text){text.bytes, length}, keeps_numbers);

		xprof_line_append(line, (xprof_text){text.bytes, kept});
		xprof_line_append(line, kept < length ? XPROF_TEXT("?") : XPROF_TEXT(""));
		text = xprof_text_skip(text, MAX(uuid, length));
	}
}

void xprof_scrub_name(xprof_line *line, xprof_text name, bool keeps_numbers)
{
	const bool is_cut = name.length > XPROF_LINE_BYTES;

	if (is_cut) {
		/* Half a word could be half a character, or the start of a token. */
		for (name.length = XPROF_LINE_BYTES; name.length && is_in_word(name.bytes[name.length]);) {
			name.length--;
		}
	}
	for (xprof_text address; xprof_text_has(name, '@') && (address = find_address(name)).bytes;) {
		const size_t start = (size_t) (address.bytes - name.bytes);

		append_words(line, (xprof_text){name.bytes, start}, keeps_numbers);
		xprof_line_append(line, XPROF_TEXT("?"));
		name = xprof_text_skip(name, start + address.length);
	}
	append_words(line, name, keeps_numbers);
	line->too_long |= is_cut;
}
