/* The built-in rules. A new framework is a row. */

#include "src/frames/rule.h"
#include "src/frames/scrub.h"
#include "src/profile/package.h"
#include "src/frames/rule_names.h"

/* Laravel keeps a route's pattern without its first slash. */
static void write_uri(xprof_line *line, xprof_rule_value uri)
{
	if (uri.text.length && uri.text.bytes[0] != '/') {
		xprof_line_append(line, XPROF_TEXT("/"));
	}
	xprof_scrub_name(line, uri.text, true);
}

/* A theme's file goes by its path inside the theme, as in WordPress's own functions. */
static void write_theme_file(xprof_line *line, xprof_rule_value file)
{
	const xprof_package package = xprof_package_of(&(xprof_layout){0}, file.text);

	if (package.prefix && strcmp(package.prefix, "theme:") == 0) {
		file.text =
			xprof_text_skip(file.text, (size_t) (package.name.bytes - file.text.bytes) + package.name.length + 1);
	}
	xprof_rule_write_path(line, file.text);
}

static const zval *global(const char *name)
{
	return zend_hash_str_find(&EG(symbol_table), name, strlen(name));
}

/* The kind of a WordPress page: the most particular of the main query's `is_…` properties that is true. */
static void write_page_kind(xprof_line *line, xprof_rule_value unused)
{
	static const char *const properties[] = {"is_admin", "is_404", "is_robots", "is_favicon", "is_feed", "is_trackback",
		"is_embed", "is_search", "is_home", "is_attachment", "is_single", "is_page", "is_category", "is_tag", "is_tax",
		"is_author", "is_date", "is_post_type_archive", "is_archive"};
	const zval *query = global("wp_the_query"), *asked = xprof_rule_property(global("wp"), XPROF_TEXT("query_vars"));
	const bool is_front = asked && Z_TYPE_P(asked) == IS_ARRAY && !zend_hash_num_elements(Z_ARRVAL_P(asked));

	for (size_t i = 0; i < XPROF_COUNT_OF(properties) && !line->length; i++) {
		const zval *value = xprof_rule_property(query, xprof_text_of(properties[i]));
		const char *kind = properties[i] + strlen("is_");

		if (value && Z_TYPE_P(value) == IS_TRUE) {
			xprof_line_append(line, xprof_text_of(is_front && strcmp(kind, "page") == 0 ? "front_page" : kind));
		}
	}
}

#define TWIG_SOURCE "$this->source->name from $this->source->path"
#define SYMFONY_ROUTE "->attributes->parameters[_route]"

static const struct {
	const char *row;
	void (*write)(xprof_line *line, xprof_rule_value value);
	bool reads_any_object;
} table[] = {
	/* A block runs inside the parent template, so without a frame of its own it would count for that. */
	{.row = "view __TwigTemplate_*::doDisplay " TWIG_SOURCE},
	{.row = "view __TwigTemplate_*::block_* " TWIG_SOURCE " part"},
	{.row = "view __TwigTemplate_*::macro_* " TWIG_SOURCE " part"},

	{.row = "view Illuminate\\View\\View::renderContents $this->view from $this->path"},
	{.row = "event Illuminate\\Events\\Dispatcher::dispatch $1"},
	{.row = "route Illuminate\\Routing\\Router::runRoute $2->uri", .write = write_uri},
	{.row = "route Illuminate\\Routing\\Router::* $this->current->uri", .write = write_uri, .reads_any_object = true},

	{.row = "event Symfony\\Component\\EventDispatcher\\EventDispatcher::dispatch $2 ?? $1"},
	{.row = "event Drupal\\Component\\EventDispatcher\\ContainerAwareEventDispatcher::dispatch $2 ?? $1"},
	/* When handle() begins there is no route yet. The other two come soon after routing, and at the very end. */
	{.row = "route Symfony\\Component\\HttpKernel\\HttpKernel::handle $1" SYMFONY_ROUTE},
	{.row = "route Symfony\\Component\\HttpKernel\\Controller\\ControllerResolver::getController $1" SYMFONY_ROUTE},
	{.row = "route Symfony\\Component\\HttpKernel\\HttpKernel::finishRequest $1" SYMFONY_ROUTE},
	{.row = "route Symfony\\Component\\HttpFoundation\\Request::* $this" SYMFONY_ROUTE, .reads_any_object = true},

	/* Only a hook with listeners gets as far as WP_Hook, so the others cost nothing. */
	{.row = "hook apply_filters*>WP_Hook::apply_filters $1"},
	{.row = "hook do_action*>WP_Hook::do_action $1"},
	{.row = "hook WP_Hook::do_all_hook 'all'"},
	{.row = "view template-loader.php>include __FILE__ from __FILE__", .write = write_theme_file},
	{.row = "view load_template>include __FILE__ from __FILE__", .write = write_theme_file},
	{.row = "view comments_template>include __FILE__ from __FILE__", .write = write_theme_file},
	{.row = "view get_search_form>include __FILE__ from __FILE__", .write = write_theme_file},
	{.row = "view wc_get_template>include __FILE__ from __FILE__", .write = write_theme_file},
	{.row = "route WP::register_globals $this", .write = write_page_kind},
	{.row = "route WP_REST_Server::serve_request 'rest'"},
	{.row = "route WP_Screen::set_current_screen 'admin'"},
	{.row = "route WP_Query::* $this", .write = write_page_kind, .reads_any_object = true},

	{.row = "hook MediaWiki\\HookContainer\\HookContainer::run $1"},
};

uint32_t xprof_rule_table_parse(xprof_rule rules[XPROF_MAX_BUILT_IN_RULES])
{
	ZEND_ASSERT(XPROF_COUNT_OF(table) <= XPROF_MAX_BUILT_IN_RULES);
	for (size_t i = 0; i < XPROF_COUNT_OF(table); i++) {
		xprof_rule_parse(xprof_text_of(table[i].row), &rules[i], &(xprof_error){0});
		rules[i].write = table[i].write;
		rules[i].reads_any_object = table[i].reads_any_object;
	}
	return XPROF_COUNT_OF(table);
}
