/* What xprof.clock and xprof.pin_cpu come to on this machine. */

#ifndef XPROF_REQUEST_CLOCK_H
#define XPROF_REQUEST_CLOCK_H

#include "php_xprof.h"

typedef struct {
	bool use_tsc;
	bool pin;
	const char *name;
	const char *reason; /* a clause that can follow "because" */
} xprof_clock_choice;

/* Examines the machine, once. */
void xprof_clock_startup(void);

xprof_clock_choice xprof_clock_choose(void);

#endif
