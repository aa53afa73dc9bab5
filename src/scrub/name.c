/* The names of templates, hooks and events. WordPress, for one, builds them from ids, hashes and addresses. */

#include "src/scrub/scrub.h"

#include "src/base/ascii.h"

/* Control characters become spaces. */
static void append_printable(xprof_line *line, xprof_text text)
{
	const size_t start = line->length;

	xprof_line_append(line, text);
	for (char *byte = line->bytes + start; byte < line->bytes + line->length; byte++) {
		*byte = (char) ((unsigned char) *byte < ' ' || *byte == '\x7f' ? ' ' : *byte);
	}
}

static void append_without_ids(xprof_line *line, xprof_text text, xprof_id_kind kind)
{
	xprof_id_search search = {.text = text, .kind = kind};

	while (xprof_id_next(&search)) {
		append_printable(line, search.before);
		xprof_line_append(line, XPROF_TEXT("?"));
	}
	append_printable(line, search.before);
}

static bool is_in_word(char byte)
{
	return xprof_is_alphanumeric(byte) || (byte & 0x80);
}

void xprof_scrub_name(xprof_line *line, xprof_text name, xprof_id_kind kind)
{
	/* Elsewhere a `?` starts no query: `/users/{id?}`. */
	const bool has_url = xprof_text_has(name, '=') || xprof_text_find(name, "://");
	xprof_scrubbed_path kept = has_url ? xprof_scrub_path(name) : (xprof_scrubbed_path){.rest = name};

	append_without_ids(line, kept.prefix, kind);

	const size_t room = xprof_line_room(line);
	const bool is_cut = kept.rest.length > room;

	if (is_cut) {
		/* Half a word could be half a character, or the start of a token. */
		for (kept.rest.length = room; kept.rest.length && is_in_word(kept.rest.bytes[kept.rest.length]);) {
			kept.rest.length--;
		}
	}
	append_without_ids(line, kept.rest, kind);
	line->too_long |= is_cut;
}

bool xprof_is_class_name(xprof_text name)
{
	for (size_t i = 0; i < name.length; i++) {
		const char byte = name.bytes[i];

		if (i && name.bytes[i - 1] == '\\' ? !xprof_is_capital(byte)
										   : !xprof_is_alphanumeric(byte) && !xprof_is_in(byte, "\\_")) {
			return false;
		}
	}
	return xprof_text_has(name, '\\');
}

void xprof_scrub_route(xprof_line *line, xprof_text route)
{
	if (xprof_is_class_name(route)) {
		xprof_line_append(line, route);
	} else {
		xprof_scrub_name(line, route, XPROF_ID_SECRET);
	}
}
