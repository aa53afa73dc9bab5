#include "src/probes/rules/endpoints.h"

#include "src/base/ascii.h"
#include "src/scrub/scrub.h"

static const zval *global(const char *name)
{
	return zend_hash_str_find(&EG(symbol_table), name, strlen(name));
}

/* The most particular of the main query's `is_…` properties that is true. */
void xprof_write_page_kind(xprof_line *line, xprof_rule_value unused)
{
	static const char *const properties[] = {"is_admin", "is_404", "is_robots", "is_favicon", "is_feed", "is_trackback",
		"is_embed", "is_search", "is_home", "is_attachment", "is_single", "is_page", "is_category", "is_tag", "is_tax",
		"is_author", "is_date", "is_post_type_archive", "is_archive"};
	const zval *query = global("wp_the_query"), *asked = xprof_rule_property(global("wp"), XPROF_TEXT("query_vars"));
	const bool is_front = asked && Z_TYPE_P(asked) == IS_ARRAY && !zend_hash_num_elements(Z_ARRVAL_P(asked));

	if (asked && Z_TYPE_P(asked) == IS_ARRAY && zend_hash_str_exists(Z_ARRVAL_P(asked), ZEND_STRL("sitemap"))) {
		xprof_line_append(line, XPROF_TEXT("sitemap"));
	}
	for (size_t i = 0; i < XPROF_COUNT_OF(properties) && !line->length; i++) {
		const zval *value = xprof_rule_property(query, xprof_text_of(properties[i]));
		const char *kind = properties[i] + strlen("is_");

		if (value && Z_TYPE_P(value) == IS_TRUE) {
			xprof_line_append(line, xprof_text_of(is_front && strcmp(kind, "page") == 0 ? "front_page" : kind));
		}
	}
}

/* Moves past a group of a regular expression, whose opening parenthesis has been taken. */
static void skip_group(xprof_text *rest)
{
	size_t at = 0;
	bool in_class = false;

	for (int depth = 1; depth && at < rest->length; at++) {
		const char byte = rest->bytes[at];

		at += byte == '\\';
		in_class = byte == '[' || (in_class && byte != ']');
		depth += in_class ? 0 : (byte == '(') - (byte == ')');
	}
	*rest = xprof_text_skip(*rest, MIN(at, rest->length));
}

void xprof_write_rest_pattern(xprof_line *line, xprof_rule_value pattern)
{
	for (xprof_text rest = pattern.text; rest.length;) {
		xprof_scrub_name(line, xprof_take(&rest, "(", false), XPROF_ID_SECRET);
		if (xprof_take_prefix(&rest, "(?P<") || xprof_take_prefix(&rest, "(?<")) {
			xprof_line_append(line, XPROF_TEXT("{"));
			xprof_line_append(line, xprof_take(&rest, ">", false));
			xprof_line_append(line, XPROF_TEXT("}"));
			skip_group(&rest);
		} else if (xprof_take_prefix(&rest, "(")) {
			xprof_line_append(line, XPROF_TEXT("("));
		}
	}
}

static const HashTable *global_array(const char *name)
{
	const zval *value = global(name);

	value = value && Z_TYPE_P(value) == IS_INDIRECT ? Z_INDIRECT_P(value) : value;
	value = value && Z_ISREF_P(value) ? Z_REFVAL_P(value) : value;
	return value && Z_TYPE_P(value) == IS_ARRAY ? Z_ARRVAL_P(value) : &zend_empty_array;
}

/* Only a hook with listeners counts, or a visitor could make up routes. */
static void write_action(xprof_line *line, xprof_rule_value hook, xprof_text prefix)
{
	const HashTable *run = hook.object ? global_array("wp_actions") : &zend_empty_array;
	zend_string *name;

	ZEND_HASH_REVERSE_FOREACH_STR_KEY((HashTable *) run, name)
	{
		if (xprof_text_starts_with(xprof_text_of_zstr(name), prefix)
			&& zend_hash_exists(global_array("wp_filter"), name)) {
			hook.text = xprof_text_of_zstr(name);
		}
	}
	ZEND_HASH_FOREACH_END();
	if (xprof_text_starts_with(hook.text, prefix)) {
		xprof_scrub_name(line, xprof_text_skip(hook.text, prefix.length), XPROF_ID_SECRET);
	}
}

void xprof_write_ajax_action(xprof_line *line, xprof_rule_value hook)
{
	write_action(line, hook, XPROF_TEXT("wp_ajax_"));
}

void xprof_write_wc_ajax_action(xprof_line *line, xprof_rule_value hook)
{
	write_action(line, hook, XPROF_TEXT("wc_ajax_"));
}

/* The memo follows the component's data, which may have any keys, and begins with the id and the name. */
void xprof_write_snapshot_name(xprof_line *line, xprof_rule_value json)
{
	if (!json.text.length) {
		return;
	}
	const char *end = json.text.bytes + json.text.length;
	const char *memo = zend_memnrstr(json.text.bytes, ZEND_STRL("\"memo\":{"), end);
	const char *key = memo ? zend_memnstr(memo, ZEND_STRL("\"name\":\""), end) : NULL;
	xprof_text rest = {key, key ? (size_t) (end - key) : 0};

	if (xprof_take_prefix(&rest, "\"name\":\"")) {
		xprof_scrub_name(line, xprof_take(&rest, "\"", false), XPROF_ID_SECRET);
	}
}
