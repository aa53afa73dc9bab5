/* A profile's functions and metadata as PHP arrays. xprof.stub.php has their shapes. */

#ifndef XPROF_PHP_VIEWS_H
#define XPROF_PHP_VIEWS_H

#include "src/profile/profile.h"

/* Call them within an allowance. False if the system has no memory. */
bool xprof_functions_to_array(const xprof_profile *profile, zval *array);
bool xprof_meta_to_array(const xprof_profile *profile, zval *array);

#endif
