#include "src/scrub/url.h"

#include "src/base/ascii.h"
#include "src/scrub/id.h"

#define LOWER "abcdefghijklmnopqrstuvwxyz"

#define MAX_METHOD_BYTES 16
#define MAX_PORT_DIGITS 5
#define MIN_HOST_SECRET_BYTES 14 /* servers have names such as `prdsql01az2` */

/* Takes the scheme, if there is one; curl takes a URL without one for http. */
static bool take_http_scheme(xprof_text *url)
{
	xprof_text rest = *url;
	const xprof_text scheme = xprof_take(&rest, LOWER XPROF_CAPITALS XPROF_DIGITS "+-.", true);

	if (!scheme.length || !xprof_take_prefix(&rest, ":/")) {
		return true;
	}
	xprof_take(&rest, "/", true);
	*url = rest;
	return (scheme.length == strlen("http") || scheme.length == strlen("https"))
		&& strncasecmp(scheme.bytes, "https", scheme.length) == 0;
}

static xprof_text without_credentials(xprof_text authority)
{
	while (xprof_text_has(authority, '@')) {
		xprof_take_until(&authority, '@');
	}
	return authority;
}

/* `rest` is the URL after it. With an `@` there, `a:1` may be a user and the start of a password that has a slash. */
static bool is_host_and_port(xprof_text text, xprof_text rest)
{
	bool is_address = xprof_take_prefix(&text, "[");
	const xprof_text host =
		xprof_take(&text, is_address ? XPROF_DIGITS "abcdefABCDEF:." : LOWER XPROF_CAPITALS XPROF_DIGITS "-._", true);

	if (!host.length || (is_address && !xprof_take_prefix(&text, "]"))) {
		return false;
	}
	is_address |= xprof_is_made_of(host, XPROF_DIGITS ".");
	if (xprof_text_has(rest, '@') && !is_address && (text.length || !xprof_text_has(host, '.'))) {
		return false;
	}
	return !text.length
		|| (xprof_take_prefix(&text, ":") && xprof_is_made_of(text, XPROF_DIGITS) && text.length <= MAX_PORT_DIGITS);
}

static void append_host(xprof_line *line, xprof_text host)
{
	const size_t start = line->length;
	xprof_id_search search = {.text = host, .kind = XPROF_ID_SECRET};

	while (xprof_id_next(&search)) {
		xprof_line_append(line, search.before);
		xprof_line_append(line, search.id.length < MIN_HOST_SECRET_BYTES ? search.id : XPROF_TEXT("?"));
	}
	xprof_line_append(line, search.before);
	for (size_t i = start; i < line->length; i++) {
		line->bytes[i] += xprof_is_capital(line->bytes[i]) ? 'a' - 'A' : 0;
	}
}

static void append_path(xprof_line *line, xprof_text path)
{
	do {
		xprof_take_prefix(&path, "/");
		xprof_id_search segment = {.text = xprof_take(&path, "/", false), .kind = XPROF_ID_CODE};

		xprof_line_append(line, XPROF_TEXT("/"));
		xprof_line_append(line, xprof_id_next(&segment) ? XPROF_TEXT("?") : segment.text);
	} while (path.length);
}

bool xprof_url_normalise(xprof_text method, xprof_text url, xprof_line *line)
{
	if (!take_http_scheme(&url)) {
		return false;
	}
	const xprof_text authority = xprof_take(&url, "/?#", false);
	const xprof_text host = without_credentials(authority);
	/* In `user:p@ss.word/x@host` the host is not what follows the first `@`. */
	const bool may_be_password = host.length < authority.length && xprof_text_has(url, '@');

	xprof_line_clear(line);
	xprof_line_append(
		line, xprof_is_made_of(method, XPROF_CAPITALS) && method.length <= MAX_METHOD_BYTES ? method : XPROF_TEXT("?"));
	xprof_line_append(line, XPROF_TEXT(" "));
	if (!may_be_password && is_host_and_port(host, url)) {
		append_host(line, host);
		append_path(line, xprof_take(&url, "?#", false));
	} else {
		xprof_line_append(line, XPROF_TEXT("?"));
	}
	xprof_line_finish(line, false);
	return true;
}
