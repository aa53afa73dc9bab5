/* What one recording is asked to do, checked before anything starts. */

#ifndef XPROF_REQUEST_OPTIONS_H
#define XPROF_REQUEST_OPTIONS_H

#include "src/base/map.h"
#include "src/engine/names.h"

#define XPROF_MIN_INTERVAL_US 100
#define XPROF_MAX_INTERVAL_US 1000000000
#define XPROF_INTERVAL_VALID "a whole number from 100 to 1000000000"

/* All zero is a plain recording. Owns its maps. */
typedef struct {
	uint32_t flags;
	const xprof_naming_style *naming_style; /* NULL for xprof's own */
	int64_t interval_us;                    /* 0 for xprof.interval_us */
	int64_t first_tick_us;                  /* 0 for a random moment in the first interval */
	xprof_map ignored;
	xprof_map labels;
	size_t label_bytes;
	bool is_automatic;   /* see automatic.h */
	bool is_attached;    /* see session.h */
	bool dropped_labels; /* there was no room for one */
	bool failed;         /* memory ran out while it was filled */
} xprof_options;

/* Reads the arguments of xprof_enable(). False, with an exception thrown, if they are wrong. */
bool xprof_options_parse(xprof_options *options, zend_long flags, HashTable *array);

/* Those of an automatic profile. */
xprof_options xprof_options_of_settings(uint32_t flags);

void xprof_options_ignore(xprof_options *options, xprof_text pattern);

/* Sets a label, unless that would take the labels past their budget in bytes. */
void xprof_options_label(xprof_options *options, xprof_text key, xprof_text value);
size_t xprof_options_label_budget(void);

void xprof_options_free(xprof_options *options);

#endif
