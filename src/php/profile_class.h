/* Xprof\Profile: an object that owns one finished profile. */

#ifndef XPROF_PHP_PROFILE_CLASS_H
#define XPROF_PHP_PROFILE_CLASS_H

#include "src/profile/profile.h"

void xprof_profile_class_startup(zend_class_entry *class);

/* Makes an object that takes over the profile, even past memory_limit. For NULL it throws: memory has run out. */
void xprof_profile_to_object(xprof_profile *profile, zval *object);

/* The profile of an Xprof\Profile. NULL, with an Error thrown, for one that PHP made behind the class's back. */
const xprof_profile *xprof_profile_of_object(zend_object *object);

void xprof_throw_out_of_memory(void);

/* A compare handler. With no properties to tell them apart, any two objects of a class would be equal. */
int xprof_compare_identity(zval *left, zval *right);

#endif
