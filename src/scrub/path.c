#include "src/scrub/scrub.h"

#include "Zend/zend_virtual_cwd.h"
#include "src/base/ascii.h"

static xprof_text head(xprof_text text, size_t length)
{
	return (xprof_text){text.bytes, length};
}

/* `rest` is a part of the text, from `start` or later. */
static xprof_scrubbed_path keep(xprof_text text, size_t start, xprof_text rest)
{
	return (xprof_scrubbed_path){head(text, start), rest, (size_t) (rest.bytes - text.bytes) - start};
}

/* For a text that cannot be told from a secret after `start`. */
static xprof_scrubbed_path drop_from(xprof_text text, size_t start)
{
	return (xprof_scrubbed_path){head(text, start), XPROF_TEXT("..."), text.length - start};
}

/* The length of the text, if the byte is not in it. */
static size_t index_of(xprof_text text, char byte)
{
	return xprof_take_until(&text, byte).length;
}

/* The index after the last byte that is in the set, or 0. */
static size_t after_last(xprof_text text, const char *set)
{
	while (text.length && !xprof_is_in(text.bytes[text.length - 1], set)) {
		text.length--;
	}
	return text.length;
}

static bool ends_with_any_case(xprof_text text, const char *suffix)
{
	const size_t length = strlen(suffix);

	return text.length >= length && strncasecmp(text.bytes + text.length - length, suffix, length) == 0;
}

/* The index of the first byte that can end a scheme or credentials, or start a query. */
static size_t first_delimiter(xprof_text text)
{
	static const bool is_delimiter[256] = {[':'] = 1, ['@'] = 1, ['?'] = 1, ['#'] = 1, [';'] = 1, ['&'] = 1};
	size_t i = 0;

	while (i < text.length && !is_delimiter[(unsigned char) text.bytes[i]]) {
		i++;
	}
	return i;
}

/* `scheme` is what precedes a colon, and `rest` starts with that colon. */
static bool is_data_url(xprof_text scheme, xprof_text rest)
{
	const size_t start = after_last(scheme, "/= ");

	return scheme.length - start == strlen("data") && ends_with_any_case(scheme, "data")
		&& (start == 0 || scheme.bytes[start - 1] == '=' || xprof_text_starts_with(rest, XPROF_TEXT("://"))
			|| xprof_text_has(rest, ','));
}

/* The length of `filter/…/resource=`, which php:// puts before another path; 0 if the text does not start so. */
static size_t filter_length(xprof_text text)
{
	const xprof_text resource = XPROF_TEXT("/resource=");

	if (!xprof_text_starts_with(text, XPROF_TEXT("filter/"))) {
		return 0;
	}
	text.length = first_delimiter(text);
	for (size_t end = resource.length; end <= text.length; end++) {
		if (xprof_text_ends_with(head(text, end), resource)) {
			return end;
		}
	}
	return 0;
}

/*
 * Where the query, the fragment or parameters such as `;id=1` start. The names of local files and folders can have
 * these characters too, so there it takes more.
 */
static size_t query_start(xprof_text text, bool is_local, bool has_fragment)
{
	const size_t after_equals = after_last(text, "=");
	const size_t file_name = after_last(text, "/");
	const size_t extension = file_name + index_of(xprof_text_skip(text, file_name), '.');

	for (size_t i = 0; i < text.length; i++) {
		const char byte = text.bytes[i];

		if (((byte == '?' || byte == '#' || byte == ';' || byte == '&') && i < after_equals)
			|| (byte == '?' && (!is_local || (i >= file_name && i + 1 < text.length)))
			|| (byte == '#' && has_fragment && (!is_local || i > extension))) {
			return i;
		}
	}
	return text.length;
}

static xprof_text authority_of(xprof_text url)
{
	return head(url, index_of(url, '/'));
}

/* Whether what follows the host's colon is no port, and so may be a password. */
static bool has_bad_port(xprof_text authority)
{
	if (xprof_text_starts_with(authority, XPROF_TEXT("["))) {
		authority = xprof_text_skip(authority, index_of(authority, ']'));
	}
	xprof_take_until(&authority, ':');
	return authority.length && !xprof_is_made_of(authority, XPROF_DIGITS);
}

/* Whether a URL starts with the likes of `example.org/`, which a user and password hardly do. */
static bool starts_with_domain(xprof_text url)
{
	const xprof_text authority = authority_of(url);

	return authority.length < url.length && xprof_text_has(authority, '.') && !xprof_text_has(authority, ':');
}

/* A password may have any character in it, unescaped, so it runs to the last `@` but that of a `/name@2.php`. */
static xprof_text without_credentials(xprof_text url)
{
	const size_t file_name = after_last(url, "/");
	const xprof_text from_host = xprof_text_skip(url, after_last(head(url, file_name), "@"));

	return starts_with_domain(from_host) && ends_with_any_case(url, ".php")
		? from_host
		: xprof_text_skip(url, after_last(url, "@"));
}

/* `start` is where the scheme ends in the text. */
static xprof_scrubbed_path scrub_remote(xprof_text text, size_t start, bool has_fragment)
{
	const xprof_text url = xprof_text_skip(text, start);
	const size_t end = query_start(url, false, has_fragment);
	const xprof_text query = xprof_text_skip(url, end);
	const xprof_text kept = without_credentials(head(url, end));
	const size_t at = index_of(query, '@');

	/* The `?` may be in a password that ends at this `@`, unless all looks like `example.org/?to=ada@`. */
	if (at < query.length
		&& !(xprof_text_has(head(query, at), '=') && kept.length == end && starts_with_domain(kept))) {
		return drop_from(text, start);
	}
	return has_bad_port(authority_of(kept)) ? drop_from(text, start) : keep(text, start, kept);
}

/* A local path can have an `@`, which ends credentials only after a colon. `start` is where it begins in the text. */
static xprof_scrubbed_path scrub_local(xprof_text text, size_t start, bool has_fragment)
{
	const xprof_text path = xprof_text_skip(text, start);
	const size_t end = query_start(path, true, has_fragment);
	const size_t drive =
		path.length > 2 && path.bytes[1] == ':' && IS_ABSOLUTE_PATH(path.bytes, path.length) ? strlen("C:") : 0;
	const size_t colon = drive + index_of(xprof_text_skip(path, drive), ':');

	if (colon >= end || after_last(path, "@") <= colon) {
		return keep(text, start, head(path, end));
	}
	return scrub_remote(text, start + after_last(head(path, colon), "/= "), has_fragment);
}

/* Whether the text ends in one of PHP's own wrappers that open another path, and so take no credentials. */
static bool ends_with_outer_wrapper(xprof_text text)
{
	static const char *const wrappers[] = {"/resource=", "phar://", "zip://", "zlib://", "bzip2://"};

	for (size_t i = 0; i < XPROF_COUNT_OF(wrappers); i++) {
		if (ends_with_any_case(text, wrappers[i])) {
			return true;
		}
	}
	return false;
}

xprof_scrubbed_path xprof_scrub_path(xprof_text path)
{
	const bool has_at = xprof_text_has(path, '@');
	size_t start = 0;

	/* One wrapper can open another: `compress.zlib://s3://…`. */
	for (;;) {
		const xprof_text rest = xprof_text_skip(path, start);
		const size_t length = first_delimiter(rest);
		const xprof_text delimited = xprof_text_skip(rest, length);

		if (!delimited.length) {
			return keep(path, start, rest);
		}
		if (delimited.bytes[0] == ':' && is_data_url(head(rest, length), delimited)) {
			return drop_from(path, start + length + 1);
		}
		/* In `s3://user://word@host` the second `://` may be the start of a password. */
		if (!xprof_text_starts_with(delimited, XPROF_TEXT("://"))
			|| (start && has_at && !ends_with_outer_wrapper(head(path, start)))) {
			break;
		}
		start += length + strlen("://");
		start += filter_length(xprof_text_skip(path, start));
	}
	const xprof_text rest = xprof_text_skip(path, start);
	/* In zip:// a `#` leads to a file in the archive. */
	const bool has_fragment = !ends_with_any_case(head(path, start), "zip://");

	if (!start || (rest.length > 2 && IS_ABSOLUTE_PATH(rest.bytes, rest.length))) {
		return scrub_local(path, start, has_fragment);
	}
	return scrub_remote(path, start, has_fragment);
}
