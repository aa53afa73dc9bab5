/* A sampled profile as xhprof_sample_disable() gives it. */

#ifndef XPROF_XHPROF_SAMPLES_H
#define XPROF_XHPROF_SAMPLES_H

#include "src/profile/profile.h"

/*
 * Makes an array with one entry for each interval: `sec.usec` => the innermost `depth` frames, joined by `==>`.
 * False if the system has no memory.
 */
bool xprof_xhprof_samples(const xprof_profile *profile, zend_long depth, zval *array);

#endif
