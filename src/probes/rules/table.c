/* The built-in rules. A new framework is a row. */

#include "src/probes/rules/endpoints.h"
#include "src/probes/rules/names.h"
#include "src/probes/rules/rule.h"
#include "src/profile/package.h"
#include "src/scrub/scrub.h"

/* Laravel keeps a route's pattern without its first slash. */
static void write_uri(xprof_line *line, xprof_rule_value uri)
{
	if (uri.text.length && uri.text.bytes[0] != '/') {
		xprof_line_append(line, XPROF_TEXT("/"));
	}
	xprof_scrub_name(line, uri.text, XPROF_ID_SECRET);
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

/* A block theme's templates are named by the files that a theme would have, though they may be in the database. */
static void write_block_template(xprof_line *line, const char *folder, xprof_text slug)
{
	xprof_line_append(line, xprof_text_of(folder));
	xprof_scrub_name(line, slug, XPROF_ID_SECRET);
	xprof_line_append(line, XPROF_TEXT(".html"));
}

/* Its id is `theme//slug`. */
static void write_page_template(xprof_line *line, xprof_rule_value id)
{
	const char *slash = id.text.length ? zend_memrchr(id.text.bytes, '/', id.text.length) : NULL;

	write_block_template(
		line, "templates/", xprof_text_skip(id.text, slash ? (size_t) (slash + 1 - id.text.bytes) : 0));
}

static void write_template_part(xprof_line *line, xprof_rule_value slug)
{
	write_block_template(line, "parts/", slug.text);
}

/* From Twig 3.31 the source's path is a closure until someone asks for it, but the loader has found the file. */
#define TWIG_SOURCE "$this->source->name from $this->loader->cache[*] ?? $this->source->path"
#define THEME_FOLDER "STYLESHEETPATH"
#define SYMFONY_ROUTE "->attributes->parameters[_route]"
#define ENDPOINT_OF(route) .endpoint = (route), .needs_own_route = true

typedef struct {
	const char *row;
	void (*write)(xprof_line *line, xprof_rule_value value);
	const char *folder_constant;
	const char *endpoint;
	bool needs_own_route;
} entry;

static const entry calls[] = {
	/* A block runs inside the parent template, so without a frame of its own it would count for that. */
	{.row = "view __TwigTemplate_*::doDisplay " TWIG_SOURCE},
	{.row = "view __TwigTemplate_*::block_* " TWIG_SOURCE " part"},
	{.row = "view __TwigTemplate_*::macro_* " TWIG_SOURCE " part"},
	{.row = "view Twig\\TwigMacro::call*>__TwigTemplate_*::{closure} " TWIG_SOURCE " part"},

	{.row = "view Illuminate\\View\\View::renderContents $this->view from $this->path"},
	{.row = "event Illuminate\\Events\\Dispatcher::dispatch $1"},
	{.row = "route Illuminate\\Routing\\Router::runRoute $2->uri", .write = write_uri},
	{.row = "route Livewire\\Mechanisms\\HandleComponents\\HandleComponents::update $1[memo][name]",
		.endpoint = "livewire"},

	{.row = "event Symfony\\Component\\EventDispatcher\\EventDispatcher::dispatch $2 ?? $1"},
	{.row = "event Drupal\\Component\\EventDispatcher\\ContainerAwareEventDispatcher::dispatch $2 ?? $1"},
	/* When handle() begins there is no route yet. The other two come soon after routing, and at the very end. */
	{.row = "route Symfony\\Component\\HttpKernel\\HttpKernel::handle $1" SYMFONY_ROUTE},
	{.row = "route Symfony\\Component\\HttpKernel\\Controller\\ControllerResolver::getController $1" SYMFONY_ROUTE},
	{.row = "route Symfony\\Component\\HttpKernel\\HttpKernel::finishRequest $1" SYMFONY_ROUTE},

	/* Only a hook with listeners gets as far as WP_Hook, so the others cost nothing. */
	{.row = "hook apply_filters*>WP_Hook::apply_filters $1"},
	{.row = "hook do_action*>WP_Hook::do_action $1"},
	{.row = "hook WP_Hook::do_all_hook 'all'"},
	{.row = "view template-loader.php>include __FILE__ from __FILE__", .write = write_theme_file},
	{.row = "view load_template>include __FILE__ from __FILE__", .write = write_theme_file},
	{.row = "view comments_template>include __FILE__ from __FILE__", .write = write_theme_file},
	{.row = "view get_search_form>include __FILE__ from __FILE__", .write = write_theme_file},
	{.row = "view wc_get_template>include __FILE__ from __FILE__", .write = write_theme_file},
	/* WordPress has this global from 6.4. */
	{.row = "view get_the_block_template_html $GLOBALS[_wp_current_template_id]",
		.write = write_page_template,
		.folder_constant = THEME_FOLDER},
	{.row = "view render_block_core_template_part $1[slug]",
		.write = write_template_part,
		.folder_constant = THEME_FOLDER},
	{.row = "route WP::register_globals $this", .write = xprof_write_page_kind},
	{.row = "route WP_REST_Server::serve_request 'rest'"},
	{.row = "route WP_Screen::set_current_screen 'admin'"},
	{.row = "route admin-ajax.php 'ajax'"},
	{.row = "route WP_REST_Server::respond_to_request $2", .write = xprof_write_rest_pattern, ENDPOINT_OF("rest")},
	{.row = "route WP_Screen::set_current_screen $this->id", ENDPOINT_OF("admin")},
	{.row = "route do_action>WP_Hook::do_action $1", .write = xprof_write_ajax_action, ENDPOINT_OF("ajax")},
	{.row = "route do_action>WP_Hook::do_action $1", .write = xprof_write_wc_ajax_action, .endpoint = "wc-ajax"},
	{.row = "route wp-cron.php 'cron'"},
	{.row = "route wp-login.php 'login'"},

	{.row = "hook MediaWiki\\HookContainer\\HookContainer::run $1"},
};

static const entry objects[] = {
	{.row = "route Illuminate\\Routing\\Router::* $this->current->uri", .write = write_uri},
	{.row = "route Symfony\\Component\\HttpFoundation\\Request::* $this" SYMFONY_ROUTE},
	{.row = "route WP_Screen::* 'admin'"},
	{.row = "route WP_Query::* $this", .write = xprof_write_page_kind},
	{.row = "route Illuminate\\Http\\Request::* $this->json->parameters[components][0][snapshot]",
		.write = xprof_write_snapshot_name,
		.endpoint = "livewire"},
	{.row = "route WP_REST_Response::* $this->matched_route", .write = xprof_write_rest_pattern, ENDPOINT_OF("rest")},
	{.row = "route WP_Screen::* $this->id", ENDPOINT_OF("admin")},
	{.row = "route WP_Hook::* $this", .write = xprof_write_ajax_action, ENDPOINT_OF("ajax")},
	{.row = "route WP_Hook::* $this", .write = xprof_write_wc_ajax_action, .endpoint = "wc-ajax"},
};

static xprof_rule of_calls[XPROF_COUNT_OF(calls)], of_objects[XPROF_COUNT_OF(objects)];

static void parse(const entry *entries, size_t count, xprof_rule *rules)
{
	for (size_t i = 0; i < count; i++) {
		xprof_rule_parse(xprof_text_of(entries[i].row), &rules[i], &(xprof_error){0});
		rules[i].write = entries[i].write;
		rules[i].endpoint = entries[i].endpoint;
		rules[i].needs_own_route = entries[i].needs_own_route;
		rules[i].folder_constant = entries[i].folder_constant;
	}
}

void xprof_rule_table_install(void)
{
	static_assert(XPROF_COUNT_OF(calls) <= XPROF_MAX_BUILT_IN_RULES, "raise that number");
	parse(calls, XPROF_COUNT_OF(calls), of_calls);
	parse(objects, XPROF_COUNT_OF(objects), of_objects);
}

xprof_rule_list xprof_rule_table_of_calls(void)
{
	return (xprof_rule_list){of_calls, XPROF_COUNT_OF(of_calls)};
}

xprof_rule_list xprof_rule_table_of_objects(void)
{
	return (xprof_rule_list){of_objects, XPROF_COUNT_OF(of_objects)};
}
