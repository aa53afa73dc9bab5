#include "src/request/trigger.h"

#include "SAPI.h"
#include "ext/standard/url.h"
#include "src/base/settings.h"
#include "src/request/sapi.h"
#include "src/base/ascii.h"

#define ANSWER "X-Xprof-Profile: "

/* The time taken depends only on the length of what was offered. */
static bool is_key(xprof_text offered, xprof_text key)
{
	volatile size_t difference = offered.length ^ key.length;

	for (size_t i = 0; i < offered.length; i++) {
		difference |= (unsigned char) (offered.bytes[i] ^ key.bytes[i % key.length]);
	}
	return difference == 0;
}

/* A browser's console sets a cookie as it is typed, and setcookie() encodes it. */
static bool is_key_as_cookie(xprof_text value, xprof_text key)
{
	xprof_text decoded = {0};
	bool found = is_key(value, key);

	if (value.length && xprof_text_set(&decoded, value)) {
		decoded.length = php_raw_url_decode((char *) decoded.bytes, decoded.length);
		found |= is_key(decoded, key);
	}
	xprof_text_free(&decoded);
	return found;
}

/* From the header, since variables_order may leave $_COOKIE empty. */
static bool has_cookie(xprof_text cookies, xprof_text key)
{
	while (cookies.length) {
		xprof_take(&cookies, "; \t", true);
		xprof_text cookie = xprof_take(&cookies, ";", false);

		if (xprof_take_prefix(&cookie, "XPROF=") && is_key_as_cookie(cookie, key)) {
			return true;
		}
	}
	return false;
}

/* A response names only one profile. */
static bool can_answer(void)
{
	for (const zend_llist_element *item = SG(sapi_headers).headers.head; item; item = item->next) {
		if (strncmp(((const sapi_header_struct *) item->data)->header, ANSWER, strlen(ANSWER)) == 0) {
			return false;
		}
	}
	return !SG(headers_sent);
}

bool xprof_trigger_is_offered(xprof_text header, xprof_text cookies, xprof_text cookie)
{
	const xprof_text key = xprof_text_of(XPROF_SETTING(trigger_key));

	return key.length && (is_key(header, key) || has_cookie(cookies, key) || is_key_as_cookie(cookie, key));
}

bool xprof_trigger_is_pulled(void)
{
	return xprof_text_of(XPROF_SETTING(trigger_key)).length && !xprof_sapi_is_command() && can_answer()
		&& xprof_trigger_is_offered(xprof_text_of(xprof_sapi_variable("HTTP_X_XPROF")),
			xprof_text_of(SG(request_info).cookie_data), (xprof_text){0});
}

void xprof_trigger_answer(const char *file_name)
{
	char line[160];
	int length = snprintf(line, sizeof(line), ANSWER "%s", file_name);

	sapi_add_header(line, (size_t) length, true);
}
