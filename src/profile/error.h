/* Why something failed, in words for the user. */

#ifndef XPROF_PROFILE_ERROR_H
#define XPROF_PROFILE_ERROR_H

#include "src/profile/text.h"

#define XPROF_NO_MEMORY "the system has no memory for it"

/* All zero is no error. */
typedef struct {
	char text[400]; /* a clause that can follow a colon; it holds no control characters */
} xprof_error;

/* The arguments for a "%.*s" that quotes the start of a text. */
#define XPROF_QUOTE(text) (int) MIN((text).length, 120), (text).length ? (text).bytes : ""

/* Keeps the first cause that it is told. Returns false, for the caller to return. */
bool xprof_fail(xprof_error *error, const char *format, ...) ZEND_ATTRIBUTE_FORMAT(printf, 2, 3);

static inline bool xprof_failed(const xprof_error *error)
{
	return error->text[0] != '\0';
}

#endif
