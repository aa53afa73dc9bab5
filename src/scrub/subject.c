#include "src/scrub/scrub.h"

#include "src/base/ascii.h"

#define DROPPED XPROF_TEXT("?")
#define NOWHERE SIZE_MAX

/* A name that has one of these in it, in any case, is that of a secret. */
static const char *const secret_words[] = {
	"pass", "pw", "token", "key", "secret", "auth", "credential", "cookie", "bearer", "signature", "salt"};

static bool is_name_byte(char byte)
{
	return xprof_is_alphanumeric(byte) || xprof_is_in(byte, "-_.[]");
}

static bool starts_with_any_case(xprof_text text, const char *prefix)
{
	return text.length >= strlen(prefix) && strncasecmp(text.bytes, prefix, strlen(prefix)) == 0;
}

static bool names_secret(xprof_text name)
{
	for (xprof_text rest = name; rest.length; rest = xprof_text_skip(rest, 1)) {
		const bool is_author = starts_with_any_case(rest, "author") && !starts_with_any_case(rest, "authori");

		for (size_t i = 0; !is_author && i < XPROF_COUNT_OF(secret_words); i++) {
			if (starts_with_any_case(rest, secret_words[i])) {
				return true;
			}
		}
	}
	/* The password of mysql and others, and curl's `user:password`. */
	return xprof_text_is(name, "-p") || xprof_text_is(name, "-u");
}

static xprof_text leading_name(xprof_text text)
{
	size_t length = 0;

	while (length < text.length && is_name_byte(text.bytes[length])) {
		length++;
	}
	return (xprof_text){text.bytes, length};
}

/* Small letters and punctuation, as in `key:generate` and `--no-cache`. */
static bool is_wording(xprof_text text, const char *punctuation)
{
	for (size_t i = 0; i < text.length; i++) {
		if (!xprof_is_small(text.bytes[i]) && !xprof_is_in(text.bytes[i], punctuation)) {
			return false;
		}
	}
	return true;
}

/* `--password` or `DB_PASSWORD`, but not a file such as `keys.php`. */
static bool announces_secret(xprof_text argument)
{
	return argument.length && leading_name(argument).length == argument.length
		&& (argument.bytes[0] == '-' || !xprof_text_ends_with(argument, XPROF_TEXT(".php"))) && names_secret(argument);
}

/* Whether what is after the name at `start` joins it to a value: `a=`, `--a `, `A: `, `"a":`; not `//a:` or `a://`. */
static bool has_value(xprof_text argument, size_t start, xprof_text after)
{
	if (!after.length) {
		return false;
	}
	if (after.bytes[0] == ':') {
		return !(start && xprof_is_in(argument.bytes[start - 1], "/@"))
			&& !xprof_text_starts_with(after, XPROF_TEXT("://"));
	}
	return xprof_is_in(after.bytes[0], "= \t\n\"'");
}

/* Where the value of the first secret in an argument starts. */
static size_t find_secret_value(xprof_text argument)
{
	if (is_wording(argument, "-:") && xprof_text_has(argument, ':') && argument.bytes[0] != '-') {
		return NOWHERE;
	}
	for (size_t start = 0; start < argument.length; start++) {
		const xprof_text name = leading_name(xprof_text_skip(argument, start));
		const size_t end = start + name.length;

		if (xprof_text_starts_with(name, XPROF_TEXT("-p")) && start + 2 < argument.length
			&& (start == 0 || argument.bytes[start - 1] == ' ')) {
			return start + 2;
		}
		if (has_value(argument, start, xprof_text_skip(argument, end)) && names_secret(name)) {
			return end + 1;
		}
		start = end;
	}
	return NOWHERE;
}

static void append_without_secrets(xprof_buffer *out, xprof_text prefix, xprof_text rest)
{
	xprof_id_replace(out, prefix, XPROF_ID_SECRET);
	xprof_id_replace(out, rest, XPROF_ID_SECRET);
}

static void append_argument(xprof_buffer *out, xprof_text argument)
{
	/* Both rules see the whole argument: applying one first could remove the text that the other looks for. */
	const xprof_scrubbed_path url = xprof_scrub_path(argument);
	const size_t value = find_secret_value(argument);
	const size_t rest_start = url.prefix.length + url.credentials_length;

	if (value > rest_start + url.rest.length) {
		append_without_secrets(out, url.prefix, url.rest);
		return;
	}
	append_without_secrets(out, (xprof_text){url.prefix.bytes, MIN(value, url.prefix.length)},
		(xprof_text){url.rest.bytes, value > rest_start ? value - rest_start : 0});
	xprof_buffer_append(out, DROPPED);
}

bool xprof_scrub_argument(xprof_buffer *out, xprof_text argument, bool after_secret_name)
{
	const xprof_text name = leading_name(argument);
	const bool is_long_option = xprof_text_starts_with(name, XPROF_TEXT("--")) && is_wording(name, "-");

	if (after_secret_name && !is_long_option) {
		xprof_buffer_append(out, DROPPED);
		/* What looked like a value may have been the next option. */
		return xprof_text_starts_with(name, XPROF_TEXT("-")) && announces_secret(argument);
	}
	append_argument(out, argument);
	return announces_secret(argument);
}

void xprof_scrub_request_uri(xprof_buffer *out, xprof_text uri)
{
	xprof_text query = uri;
	const xprof_text path = xprof_take(&query, "?#", false);
	/* Only after `//` can a `?` be in a password, and there the rest must be seen to tell. */
	const bool has_host = xprof_text_find(path, "//") != NULL;
	xprof_scrubbed_path target = xprof_scrub_path(has_host ? uri : path);

	append_without_secrets(out, target.prefix, xprof_take(&target.rest, "?#", false));
}

xprof_text xprof_subject_path(xprof_text subject)
{
	const bool has_method = xprof_take(&subject, XPROF_CAPITALS "-", true).length && xprof_take_prefix(&subject, " ");
	const bool has_path = xprof_text_starts_with(subject, XPROF_TEXT("/"))
		|| xprof_text_starts_with(subject, XPROF_TEXT("http://"))
		|| xprof_text_starts_with(subject, XPROF_TEXT("https://"));

	return has_method && has_path ? subject : (xprof_text){0};
}
