#include "src/scrub/url.h"

#define LOWER "abcdefghijklmnopqrstuvwxyz"
#define UPPER "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIGITS "0123456789"

/* Anything longer is taken for a token. */
#define MAX_METHOD_BYTES 16
#define MAX_WORD_BYTES 15
#define MAX_SEGMENT_BYTES 40

#define MAX_PORT_DIGITS 5
#define MAX_VERSION_DIGITS 2

static bool is_in(char byte, const char *set)
{
	return byte && strchr(set, byte);
}

/* Takes from the front of the text the bytes that are in the set, or with `wanted` false those that are not. */
static xprof_text take(xprof_text *text, const char *set, bool wanted)
{
	xprof_text taken = {text->bytes, 0};

	while (taken.length < text->length && is_in(text->bytes[taken.length], set) == wanted) {
		taken.length++;
	}
	*text = xprof_text_skip(*text, taken.length);
	return taken;
}

static bool take_prefix(xprof_text *text, const char *prefix)
{
	const xprof_text wanted = xprof_text_of(prefix);
	const bool found = xprof_text_starts_with(*text, wanted);

	*text = xprof_text_skip(*text, found ? wanted.length : 0);
	return found;
}

static bool is_made_of(xprof_text text, const char *set)
{
	return take(&text, set, true).length && !text.length;
}

/* Takes the scheme, if there is one; curl takes a URL without one for http. */
static bool take_http_scheme(xprof_text *url)
{
	xprof_text rest = *url;
	const xprof_text scheme = take(&rest, LOWER UPPER DIGITS "+-.", true);

	if (!scheme.length || !take_prefix(&rest, ":/")) {
		return true;
	}
	take(&rest, "/", true);
	*url = rest;
	return (scheme.length == strlen("http") || scheme.length == strlen("https"))
		&& strncasecmp(scheme.bytes, "https", scheme.length) == 0;
}

static xprof_text without_credentials(xprof_text authority)
{
	while (xprof_text_has(authority, '@')) {
		take(&authority, "@", false);
		take_prefix(&authority, "@");
	}
	return authority;
}

/* `rest` is the URL after it. With an `@` there, `a:1` may be a user and the start of a password that has a slash. */
static bool is_host_and_port(xprof_text text, xprof_text rest)
{
	bool is_address = take_prefix(&text, "[");
	const xprof_text host = take(&text, is_address ? DIGITS "abcdefABCDEF:." : LOWER UPPER DIGITS "-._", true);

	if (!host.length || (is_address && !take_prefix(&text, "]"))) {
		return false;
	}
	is_address |= is_made_of(host, DIGITS ".");
	if (xprof_text_has(rest, '@') && !is_address && (text.length || !xprof_text_has(host, '.'))) {
		return false;
	}
	return !text.length || (take_prefix(&text, ":") && is_made_of(text, DIGITS) && text.length <= MAX_PORT_DIGITS);
}

/* `v2`, `v1.1`, `v1beta1` or `oauth2`. */
static bool is_version(xprof_text text)
{
	if (!take_prefix(&text, "v") && !take_prefix(&text, "oauth")) {
		return false;
	}
	const size_t major_digits = take(&text, DIGITS, true).length;

	if (take_prefix(&text, ".") || take_prefix(&text, "alpha") || take_prefix(&text, "beta")) {
		text = take(&text, DIGITS, true).length <= MAX_VERSION_DIGITS ? text : XPROF_TEXT("?");
	}
	return major_digits && major_digits <= MAX_VERSION_DIGITS && !text.length;
}

/* Words, joined by punctuation or in camel case. Random letters seldom have two small ones after every capital. */
static bool is_wording(xprof_text text)
{
	if (text.length > MAX_SEGMENT_BYTES) {
		return false;
	}
	for (take(&text, "-._", true); text.length; take(&text, "-._", true)) {
		const size_t capitals = take(&text, UPPER, true).length;
		const size_t smalls = take(&text, LOWER, true).length;

		if (capitals > 1 || smalls <= capitals || smalls > MAX_WORD_BYTES) {
			return false;
		}
	}
	return true;
}

bool xprof_url_is_plain(xprof_text segment)
{
	return is_wording(segment) || is_version(segment);
}

static void append_path(xprof_line *line, xprof_text path)
{
	do {
		take_prefix(&path, "/");
		const xprof_text segment = take(&path, "/", false);

		xprof_line_append(line, XPROF_TEXT("/"));
		xprof_line_append(line, xprof_url_is_plain(segment) ? segment : XPROF_TEXT("?"));
	} while (path.length);
}

bool xprof_url_normalise(xprof_text method, xprof_text url, xprof_line *line)
{
	if (!take_http_scheme(&url)) {
		return false;
	}
	const xprof_text authority = take(&url, "/?#", false);
	const xprof_text host = without_credentials(authority);
	/* In `user:p@ss.word/x@host` the host is not what follows the first `@`. */
	const bool may_be_password = host.length < authority.length && xprof_text_has(url, '@');

	xprof_line_clear(line);
	xprof_line_append(line, is_made_of(method, UPPER) && method.length <= MAX_METHOD_BYTES ? method : XPROF_TEXT("?"));
	xprof_line_append(line, XPROF_TEXT(" "));
	if (!may_be_password && is_host_and_port(host, url)) {
		const size_t start = line->length;

		xprof_line_append(line, host);
		for (size_t i = start; i < line->length; i++) {
			line->bytes[i] += is_in(line->bytes[i], UPPER) ? 'a' - 'A' : 0;
		}
		append_path(line, take(&url, "?#", false));
	} else {
		xprof_line_append(line, XPROF_TEXT("?"));
	}
	xprof_line_finish(line, false);
	return true;
}
