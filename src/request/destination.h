/* Where an automatic profile is written: to the one file that `xprof run` names, or else into the spool. */

#ifndef XPROF_REQUEST_DESTINATION_H
#define XPROF_REQUEST_DESTINATION_H

#include "src/spool/name.h"

/* What src/process/ does for an automatic profile. */
typedef struct {
	void (*watch)(void); /* these two: signals.h */
	void (*unwatch)(void);
	bool (*is_followed)(void); /* these three: follow.h */
	void (*name_file)(xprof_buffer *path);
	bool (*is_abandoned)(void);
} xprof_process_hooks;

typedef struct {
	const xprof_format *format; /* once the file has a name; else NULL */
	xprof_spool_name name;
	xprof_text place;  /* these two are absolute, as the program may change its working directory */
	xprof_buffer file; /* xprof.output_file, with a NUL; or empty */
	bool has_logged_failure;
} xprof_destination;

extern const xprof_process_hooks *xprof_process;

/* As under `xprof run`. Such a run is no part of any traffic. */
bool xprof_output_file_is_set(void);

/* Whether it is set, and no profile has taken it. */
bool xprof_output_file_is_free(void);

/* No later profile of this process takes it. */
void xprof_output_file_forgo(void);

void xprof_destination_take_output_file(xprof_destination *to);

/* Returns whether it wrote a file, and appends its path. A failure is logged. */
bool xprof_destination_write(
	xprof_destination *to, const xprof_profile *profile, xprof_worth worth, xprof_buffer *path);

#endif
