/*
 * Keeps a folder of automatic profiles within xprof.max_files and xprof.max_bytes, and within its disk.
 *
 * Workers share nothing and take no lock. A save lists the folder, and removes what is over the limits; workers that do
 * so at once agree on which files those are (worth.h). Listing a large folder takes longer than a save, so there a
 * listing serves for a second or so. Meanwhile each save into a full folder removes as much as it has added, from the
 * files that were next in line. Only one worker can succeed in removing a file, so the limits still hold.
 *
 * What remains is no fair sample. The time of the file `pruned`, among the counters, tells readers to weight it anew.
 */

#ifndef XPROF_SPOOL_PRUNE_H
#define XPROF_SPOOL_PRUNE_H

#include "src/platform/folder.h"

/* For the profile that was just put in place, which stays. */
void xprof_prune_after_save(const xprof_folder *folder, const char *name, uint64_t bytes);

/* Removes abandoned temporary files, and what is over the limits. */
void xprof_prune_after_failure(const xprof_folder *folder);

/* For a full disk: removes profiles to free this much. If that cannot do it, removes none and is false. */
bool xprof_prune_to_free(const xprof_folder *folder, uint64_t bytes);

void xprof_prune_end_thread(void);

#endif
