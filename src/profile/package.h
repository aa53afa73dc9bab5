/* Whose code a file is, told from its path alone. Nothing here allocates or touches the disk. */

#ifndef XPROF_PROFILE_PACKAGE_H
#define XPROF_PROFILE_PACKAGE_H

#include "src/base/text.h"

typedef enum {
	XPROF_ORIGIN_LIBRARY,  /* a Composer package, generated code, PHP itself */
	XPROF_ORIGIN_CORE,     /* WordPress or the like, which is the program that runs the user's code */
	XPROF_ORIGIN_OWN,      /* the application, and its plugins, themes, modules and extensions */
	XPROF_ORIGIN_TEMPLATE, /* compiled from a template: the user's, but not under this path or at these lines */
	XPROF_ORIGIN_PHAR,     /* a library, unless the phar is the whole program */
} xprof_origin;

/* It is called `prefix` and `name`, as in `plugin:akismet`. */
typedef struct {
	const char *prefix; /* NULL if the package is unknown */
	xprof_text name;    /* points into the path, or at a constant */
	xprof_origin origin;
} xprof_package;

#define XPROF_PACKAGE_APPLICATION ((xprof_package){"application", {0}, XPROF_ORIGIN_OWN})
#define XPROF_PACKAGE_PHP ((xprof_package){"php", {0}, XPROF_ORIGIN_LIBRARY})

#define XPROF_CORE_COUNT 4

/*
 * What the paths so far have shown of the installation: `includes/` is MediaWiki's only beside a file that is surely
 * MediaWiki's. Start with all zero, or with only `root`. It points into those paths, so it must not outlive them.
 */
typedef struct {
	xprof_text root;                           /* is cut from the paths beneath it; without the last slash */
	xprof_text core_folders[XPROF_CORE_COUNT]; /* where WordPress and the like are; `bytes` is NULL until seen */
} xprof_layout;

/*
 * Takes an absolute path, or one relative to the root, with either kind of slash; and adds what it shows to the layout.
 * A walk up the stack from a query may use each answer at once, as a framework's database layer gives it away.
 */
xprof_package xprof_package_of(xprof_layout *layout, xprof_text path);

void xprof_package_append_name(xprof_buffer *out, const xprof_package *package);

#endif
