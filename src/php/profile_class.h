/* Xprof\Profile: an object that owns one finished profile. */

#ifndef XPROF_PHP_PROFILE_CLASS_H
#define XPROF_PHP_PROFILE_CLASS_H

#include "src/base/error.h"
#include "src/engine/headroom.h"
#include "src/profile/profile.h"

void xprof_profile_class_startup(zend_class_entry *class);

/* Makes an object that takes over the profile, even past memory_limit. For NULL it throws: memory has run out. */
void xprof_profile_to_object(xprof_profile *profile, zval *object);

/* The profile of an Xprof\Profile. NULL, with an Error thrown, for one that PHP made behind the class's back. */
xprof_profile *xprof_profile_of(const zval *object);

void xprof_throw_out_of_memory(void);

/* The end of a method: calls view(its profile, …) with headroom. That returns false if the system has no memory. */
#define XPROF_RETURN_VIEW(view, ...) \
	do { \
		const xprof_profile *viewed = xprof_profile_of(ZEND_THIS); \
		const xprof_headroom headroom = xprof_headroom_begin(); \
\
		if (viewed && !view(viewed, __VA_ARGS__)) { \
			xprof_throw_out_of_memory(); \
		} \
		xprof_headroom_end(headroom); \
	} while (0)

/* Returns a profile that was made from another, or for NULL throws the error. */
void xprof_return_copy(xprof_profile *copy, const xprof_error *error, zval *object);

/* A compare handler. With no properties to tell them apart, any two objects of a class would be equal. */
int xprof_compare_identity(zval *left, zval *right);

#endif
