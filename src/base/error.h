/* Why something failed, in words for the user. */

#ifndef XPROF_BASE_ERROR_H
#define XPROF_BASE_ERROR_H

#include "src/base/text.h"

#define XPROF_NO_MEMORY "the system has no memory for it"

/* All zero is no error. */
typedef struct {
	char text[400]; /* a clause that can follow a colon; it holds no control characters */
} xprof_error;

typedef struct {
	char text[121];
} xprof_quotation;

/* The start of a text as a C string. PHP's "%.*s" will not do: it looks for a NUL whatever the length. */
xprof_quotation xprof_quote(xprof_text text);

/* For a "%s". */
#define XPROF_QUOTE(quoted) (xprof_quote(quoted).text)

/* Keeps the first cause that it is told. Returns false, for the caller to return. */
bool xprof_fail(xprof_error *error, const char *format, ...) ZEND_ATTRIBUTE_FORMAT(printf, 2, 3);

static inline bool xprof_failed(const xprof_error *error)
{
	return error->text[0] != '\0';
}

/* Fails unless there was enough. Returns whether there is no error, of this or an earlier cause. */
static inline bool xprof_check_memory(bool was_enough, xprof_error *error)
{
	return was_enough ? !xprof_failed(error) : xprof_fail(error, XPROF_NO_MEMORY);
}

#endif
