/* Lists the automatic profiles in a folder, and removes the temporary files that killed workers left there. */

#ifndef XPROF_SPOOL_LISTING_H
#define XPROF_SPOOL_LISTING_H

#include "src/platform/folder.h"
#include "src/spool/name.h"

typedef struct {
	char name[XPROF_SPOOL_NAME_BYTES];
	uint64_t bytes;
	int64_t modified_ns;
	xprof_worth worth;
	int64_t rank;    /* worth.c's: the higher, the longer it stays */
	bool is_present; /* in the latest scan of the folder */
} xprof_listed_file;

/* This user's regular files with a reserved name. All zero is none. */
typedef struct {
	xprof_listed_file *files;
	size_t count;
	uint64_t bytes;
} xprof_listing;

/* Brings it up to date. Profiles appear whole and never change, so only new ones are examined. */
void xprof_listing_refresh(xprof_listing *listing, const xprof_folder *folder);

void xprof_listing_free(xprof_listing *listing);

/* Only removes the temporary files. */
void xprof_listing_sweep(const xprof_folder *folder);

#endif
