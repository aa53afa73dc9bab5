#include "src/profile/package.h"

#include "src/base/ascii.h"

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Blade and Twig name a compiled template by a hash of at least so many hexadecimal digits. */
#define LEAST_HASH_DIGITS 32

enum {
	ANY_CORE = -1,
	WORDPRESS,
	MEDIAWIKI,
	DRUPAL,
	DOKUWIKI
};

/* Frameworks that are not installed under vendor/. All paths are beginnings, from the framework's folder. */
static const struct {
	const char *package;
	const char *const *marks; /* what no other program has */
	const char *const *parts; /* what else is the framework's, in a folder that has a mark */
} cores[XPROF_CORE_COUNT] = {
	[WORDPRESS] = {"wordpress", LIST("wp-includes/", "wp-admin/", "wp-settings.php", "wp-load.php"),
		LIST("index.php", "wp-config.php", "xmlrpc.php", "wp-blog-header.php", "wp-cron.php", "wp-login.php",
			"wp-comments-post.php", "wp-signup.php", "wp-activate.php", "wp-mail.php", "wp-trackback.php")},
	[MEDIAWIKI] = {"mediawiki",
		LIST("includes/MediaWiki.php", "includes/MediaWikiServices.php", "includes/WebStart.php",
			"includes/libs/rdbms/"),
		LIST("includes/", "languages/", "maintenance/", "resources/", "index.php", "api.php", "load.php", "rest.php",
			"thumb.php", "autoload.php")},
	[DRUPAL] = {"drupal", LIST("core/lib/Drupal", "core/includes/bootstrap.inc"),
		LIST("core/", "index.php", "update.php", "autoload.php")},
	[DOKUWIKI] = {"dokuwiki", LIST("doku.php", "inc/pageutils.php"), LIST("inc/", "lib/exe/", "feed.php", "index.php")},
};

typedef struct {
	const char *folder; /* anywhere in a path */
	const char *prefix;
	int name_parts; /* how many of the next parts of the path name the package */
	xprof_origin origin;
	int core; /* the rule holds only in an installation of this */
} folder_rule;

/* Of the rules that match at one place in a path, the first wins. */
static const folder_rule folder_rules[] = {
	{"wp-content/plugins/", "plugin:", 1, XPROF_ORIGIN_OWN, ANY_CORE},
	{"wp-content/themes/", "theme:", 1, XPROF_ORIGIN_OWN, ANY_CORE},
	{"wp-content/db.php", "drop-in:db", 0, XPROF_ORIGIN_LIBRARY, ANY_CORE},
	{"wp-content/object-cache.php", "drop-in:object-cache", 0, XPROF_ORIGIN_LIBRARY, ANY_CORE},
	{"web/app/plugins/", "plugin:", 1, XPROF_ORIGIN_OWN, ANY_CORE},
	{"web/app/themes/", "theme:", 1, XPROF_ORIGIN_OWN, ANY_CORE},
	{"mu-plugins/", "mu-plugin:", 1, XPROF_ORIGIN_OWN, ANY_CORE},
	{"plugins/", "plugin:", 1, XPROF_ORIGIN_OWN, WORDPRESS},
	{"themes/", "theme:", 1, XPROF_ORIGIN_OWN, WORDPRESS},

	{"extensions/", "extension:", 1, XPROF_ORIGIN_OWN, ANY_CORE},
	{"extensions-core/", "extension:", 1, XPROF_ORIGIN_OWN, MEDIAWIKI},
	{"skins/", "skin:", 1, XPROF_ORIGIN_OWN, ANY_CORE},

	{"modules/contrib/", "module:", 1, XPROF_ORIGIN_OWN, ANY_CORE},
	{"modules/custom/", "module:", 1, XPROF_ORIGIN_OWN, ANY_CORE},
	{"themes/contrib/", "theme:", 1, XPROF_ORIGIN_OWN, DRUPAL},
	{"themes/custom/", "theme:", 1, XPROF_ORIGIN_OWN, DRUPAL},
	{"modules/", "module:", 1, XPROF_ORIGIN_OWN, DRUPAL},
	{"themes/", "theme:", 1, XPROF_ORIGIN_OWN, DRUPAL},

	{"lib/plugins/", "plugin:", 1, XPROF_ORIGIN_OWN, DOKUWIKI},
	{"lib/tpl/", "theme:", 1, XPROF_ORIGIN_OWN, DOKUWIKI},

	{"storage/framework/views/", "application", 0, XPROF_ORIGIN_TEMPLATE, ANY_CORE},
	{"files/php/twig/", "application", 0, XPROF_ORIGIN_TEMPLATE, ANY_CORE},
	{"templates_c/", "application", 0, XPROF_ORIGIN_TEMPLATE, ANY_CORE},
	{"storage/framework/", "generated", 0, XPROF_ORIGIN_LIBRARY, ANY_CORE},
	{"bootstrap/cache/", "generated", 0, XPROF_ORIGIN_LIBRARY, ANY_CORE},
	{"var/cache/", "generated", 0, XPROF_ORIGIN_LIBRARY, ANY_CORE},
	{"generated/code/", "generated", 0, XPROF_ORIGIN_LIBRARY, ANY_CORE},

	{"usr/share/php/Symfony/", "Symfony/", 2, XPROF_ORIGIN_LIBRARY, ANY_CORE},
	{"usr/share/php/PHP/", "PHP_", 1, XPROF_ORIGIN_LIBRARY, ANY_CORE},
	{"usr/share/php/", "", 1, XPROF_ORIGIN_LIBRARY, ANY_CORE},
	{"usr/share/pear/", "", 1, XPROF_ORIGIN_LIBRARY, ANY_CORE},
	{"usr/local/lib/php/", "", 1, XPROF_ORIGIN_LIBRARY, ANY_CORE},
};

static const char *const vendor_folders[] = {"vendor/", "vendor-prefixed/", "vendor_prefixed/", NULL};

/* Laravel keeps the user's copies of a package's templates and translations there. */
static const char *const false_vendor_folders[] = {"views/vendor/", "lang/vendor/", NULL};

/* A plugin that replaces a part of WordPress, such as its database layer, keeps that under WordPress's own names. */
static const char *const replaced_core_parts[] = {"wp-includes/", "wp-content/", NULL};

static bool is_slash(char byte)
{
	return byte == '/' || byte == '\\';
}

static inline bool begins(xprof_text path, const char *start)
{
	for (size_t i = 0; start[i]; i++) {
		if (i == path.length || (path.bytes[i] != start[i] && !(start[i] == '/' && path.bytes[i] == '\\'))) {
			return false;
		}
	}
	return true;
}

static bool begins_any(xprof_text path, const char *const *starts)
{
	while (*starts && !begins(path, *starts)) {
		starts++;
	}
	return *starts != NULL;
}

static xprof_text first_part(xprof_text path)
{
	size_t length = 0;

	while (length < path.length && !is_slash(path.bytes[length])) {
		length++;
	}
	return (xprof_text){path.bytes, length};
}

static xprof_text after_first_part(xprof_text path)
{
	return xprof_text_skip(path, MIN(path.length, first_part(path).length + 1));
}

/* Up to `count` leading folders. A file that lies in no folder, as a plugin may, goes by its name without `.php`. */
static xprof_text leading_folders(xprof_text path, int count)
{
	xprof_text name = {path.bytes, 0};

	for (xprof_text rest = path; count > 0; count--, rest = after_first_part(rest)) {
		const xprof_text part = first_part(rest);

		if (part.length == rest.length) {
			if (!name.length) {
				name.length = part.length - (xprof_text_ends_with(part, XPROF_TEXT(".php")) ? strlen(".php") : 0);
			}
			break;
		}
		name.length = path.length - rest.length + part.length;
	}
	return name;
}

static xprof_package composer_package(xprof_text in_vendor)
{
	const xprof_text name = leading_folders(in_vendor, 2);
	const bool is_composer = !after_first_part(in_vendor).length || begins(in_vendor, "bin/");

	return (xprof_package){"", is_composer ? XPROF_TEXT("composer") : name, XPROF_ORIGIN_LIBRARY};
}

static bool is_hashed_file(xprof_text rest)
{
	return xprof_take(&rest, XPROF_SMALL_HEX_DIGITS, true).length >= LEAST_HASH_DIGITS && xprof_text_is(rest, ".php");
}

static const folder_rule *matching_rule(const xprof_layout *layout, xprof_text rest)
{
	for (const folder_rule *rule = folder_rules; rule < folder_rules + XPROF_COUNT_OF(folder_rules); rule++) {
		if (begins(rest, rule->folder) && (rule->core == ANY_CORE || layout->core_folders[rule->core].bytes)) {
			return rule;
		}
	}
	return NULL;
}

/* The package of a framework or a folder rule that begins at `rest`, which is the end of `path`. */
static bool find_package(xprof_layout *layout, xprof_text path, xprof_text rest, xprof_package *package)
{
	const xprof_text folder = {path.bytes, path.length - rest.length};

	for (int core = 0; core < XPROF_CORE_COUNT; core++) {
		xprof_text *known = &layout->core_folders[core];

		if (begins_any(rest, cores[core].marks)
			|| (known->bytes && xprof_text_equals(*known, folder) && begins_any(rest, cores[core].parts))) {
			*known = known->bytes ? *known : folder;
			*package = (xprof_package){cores[core].package, {0}, XPROF_ORIGIN_CORE};
			return true;
		}
	}

	const folder_rule *rule = matching_rule(layout, rest);
	if (rule) {
		const xprof_text name = leading_folders(xprof_text_skip(rest, strlen(rule->folder)), rule->name_parts);

		*package = (xprof_package){rule->prefix, name, rule->origin};
	}
	return rule != NULL;
}

static xprof_text relative_to(xprof_text root, xprof_text path)
{
	const bool is_beneath = root.length && path.length > root.length + 1 && xprof_text_starts_with(path, root)
		&& is_slash(path.bytes[root.length]);

	return is_beneath ? xprof_text_skip(path, root.length + 1) : path;
}

/* What lies above a framework's folder says nothing about the files in it. */
static xprof_text within_core_folder(const xprof_layout *layout, xprof_text path)
{
	for (int core = 0; core < XPROF_CORE_COUNT; core++) {
		if (layout->core_folders[core].length && xprof_text_starts_with(path, layout->core_folders[core])) {
			return xprof_text_skip(path, layout->core_folders[core].length);
		}
	}
	return path;
}

/* The outermost folder that is known decides, but a vendor/ folder anywhere inside it is a library again. */
xprof_package xprof_package_of(xprof_layout *layout, xprof_text path)
{
	const bool is_in_phar = begins(path, "phar://");
	xprof_package package =
		is_in_phar ? (xprof_package){"", XPROF_TEXT("phar"), XPROF_ORIGIN_PHAR} : XPROF_PACKAGE_APPLICATION;
	bool is_found = false, is_vendored = false;

	path = relative_to(layout->root, path);
	for (xprof_text rest = within_core_folder(layout, path); rest.length; rest = after_first_part(rest)) {
		if (begins_any(rest, false_vendor_folders)) {
			rest = after_first_part(rest);
		} else if (begins_any(rest, vendor_folders)) {
			package = composer_package(after_first_part(rest));
			is_found = is_vendored = true;
		} else if (!is_vendored && is_hashed_file(rest)) {
			package = package.origin == XPROF_ORIGIN_OWN ? package : XPROF_PACKAGE_APPLICATION;
			package.origin = XPROF_ORIGIN_TEMPLATE;
		} else if (is_found) {
			if (package.origin == XPROF_ORIGIN_OWN && begins_any(rest, replaced_core_parts)) {
				package.origin = XPROF_ORIGIN_LIBRARY;
			}
		} else if (xprof_text_ends_with(first_part(rest), XPROF_TEXT(".phar"))) {
			package = (xprof_package){"", first_part(rest), XPROF_ORIGIN_PHAR};
			is_found = true;
		} else if (is_in_phar && begins(rest, "bin/") && after_first_part(after_first_part(rest)).length) {
			/* A phar that is installed as a command has no suffix. */
			package.name = first_part(after_first_part(rest));
		} else {
			is_found = find_package(layout, path, rest, &package);
		}
	}
	return package;
}

void xprof_package_append_name(xprof_buffer *out, const xprof_package *package)
{
	xprof_buffer_append(out, xprof_text_of(package->prefix));
	for (size_t i = 0; i < package->name.length; i++) {
		xprof_buffer_append_char(out, (char) (is_slash(package->name.bytes[i]) ? '/' : package->name.bytes[i]));
	}
}
