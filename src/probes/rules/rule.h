/*
 * A rule names a frame, the route or a worker's request after a function's argument, or a property or element of one:
 *
 *     KIND [CALLER>]FUNCTION NAME [from FILE] [part]
 *
 * docs/reference.md has the syntax. Built-in rules (table.c) and those of xprof.frames are read by one parser.
 */

#ifndef XPROF_PROBES_RULES_RULE_H
#define XPROF_PROBES_RULES_RULE_H

#include "src/base/error.h"
#include "src/profile/kind.h"
#include "src/profile/meta.h"
#include "src/scrub/line.h"

/* These give a mask its size (mask.h). Raise one of the first two when its table outgrows it. */
#define XPROF_MAX_BUILT_IN_RULES 56
#define XPROF_MAX_RUNTIME_RULES 56
#define XPROF_MAX_USER_RULES 32
#define XPROF_MAX_RULE_STEPS 12

/* Completes "A rule is". */
#define XPROF_RULE_FORM "KIND FUNCTION NAME, as in: event App\\Bus::dispatch $message->name"

typedef enum {
	/* Each of these starts an alternative. */
	XPROF_STEP_LITERAL,
	XPROF_STEP_FILE,
	XPROF_STEP_THIS,
	XPROF_STEP_GLOBALS,
	XPROF_STEP_ARGUMENT, /* by its name, or without one by its number from 1 */
	/* These go on from the step before. */
	XPROF_STEP_PROPERTY,
	XPROF_STEP_ELEMENT, /* without a text, the key is what the rule's NAME gave */
} xprof_step_type;

typedef struct {
	xprof_step_type type;
	uint32_t number;
	xprof_text text;
} xprof_step;

typedef struct {
	uint32_t count;
	xprof_step steps[XPROF_MAX_RULE_STEPS];
} xprof_expression;

typedef enum {
	XPROF_TARGET_NONE,
	XPROF_TARGET_FUNCTION, /* the class and the name may each end in `*` */
	XPROF_TARGET_CLOSURE,  /* any closure written in the class */
	XPROF_TARGET_FILE,     /* the top level of a file whose base name is `name`, or without a name of any file */
} xprof_target_type;

typedef struct {
	xprof_target_type type;
	xprof_text class; /* empty for a plain function */
	xprof_text name;
} xprof_target;

/* A string or an object. All zero is neither. */
typedef struct {
	xprof_text text;
	const zend_object *object;
	const void *identity; /* an address that stands for this name until the request ends; or NULL */
	zend_long number;     /* what an integer or `true` gives, which is no name */
} xprof_rule_value;

/* What an expression can refer to. All but `this` may be missing. */
typedef struct {
	const zval *this;
	const zend_execute_data *arguments;
	const zend_string *file;
	xprof_text name;
} xprof_rule_scope;

typedef struct xprof_runtime_row xprof_runtime_row;

/* Its texts point into the row. */
typedef struct {
	xprof_target caller;
	xprof_target callee;
	xprof_expression name; /* its arguments are those of the caller, if there is one */
	xprof_expression file;
	xprof_kind kind;         /* unless it is a route */
	xprof_request_type type; /* of a `job` or `request` rule, which makes no frame */
	bool is_route;
	bool is_users; /* it is a row of xprof.frames */
	bool is_part;  /* counts no call while another method of the same object is running */

	/* Only for built-in rules. */
	bool needs_own_route; /* it holds only if the route so far is the word in `endpoint` */
	void (*write)(xprof_line *line, xprof_rule_value value); /* in place of the usual scrubbing */
	/* For endpoints that share a URL: the route is this word, a space and the name. */
	const char *endpoint;
	const char *folder_constant;  /* in place of FILE: the name is a path in the folder that this constant holds */
	const xprof_runtime_row *row; /* in place of KIND and NAME (runtimes.h) */
} xprof_rule;

typedef struct {
	const xprof_rule *rules;
	size_t count;
} xprof_rule_list;

/* Takes the next row off a list of them. False at the end. */
bool xprof_rule_next_row(xprof_text *rows, xprof_text *row);

/* The error is a clause that can follow the row. */
bool xprof_rule_parse(xprof_text row, xprof_rule *rule, xprof_error *error);

/* Parts of a built-in row, which are known to be well-formed. */
void xprof_rule_parse_call(xprof_text call, xprof_rule *rule);
void xprof_rule_parse_expression(xprof_text text, xprof_expression *expression);

/* Once in a process, before the next two. */
void xprof_rule_table_install(void);

xprof_rule_list xprof_rule_table_of_calls(void);

/* Rules for the route that match no call. Their `$this` is the first live object of the class. */
xprof_rule_list xprof_rule_table_of_objects(void);

/* Whether a name, in any case, fits a target's class or name. */
bool xprof_rule_pattern_fits(xprof_text pattern, xprof_text name);

/* Reads memory and nothing else: no PHP code runs, and nothing is raised. `frame` is a call that the rule matches. */
xprof_rule_value xprof_rule_read_name(const xprof_rule *rule, const zend_execute_data *frame);
xprof_text xprof_rule_read_file(const xprof_rule *rule, const zend_execute_data *frame);

/* The name, with only a `$this`. */
xprof_rule_value xprof_rule_read_object(const xprof_rule *rule, zend_object *object);

/* Reads an expression that is spelt out, and may be NULL. */
xprof_rule_value xprof_rule_read_path(const char *path, const xprof_rule_scope *scope);

static inline xprof_text xprof_rule_read_text(const char *path, const xprof_rule_scope *scope)
{
	return xprof_rule_read_path(path, scope).text;
}

/* A property as it is stored, whatever its visibility; or NULL. */
const zval *xprof_rule_property(const zval *object, xprof_text name);

static inline bool xprof_rule_has_value(xprof_rule_value value)
{
	return value.text.length || value.object;
}

#endif
