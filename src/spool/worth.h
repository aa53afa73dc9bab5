/*
 * The order in which profiles are given up. These stay longest:
 *
 * 1. the newest of those that were asked for, up to half of the limits;
 * 2. the newest of all, up to a quarter;
 * 3. the rest of those that were asked for;
 * 4. from each group in turn: a typical one, the slowest, a typical one, the last that failed, and so on.
 *
 * In a group, a day of age halves a profile's luck, and two days its duration. A group's share halves for every four
 * days since its last profile. Files of unknown worth come last, by age.
 *
 * Each place takes the best file that is left, by a rule that the other files do not change. So one more file never
 * saves another, and workers that list the folder a moment apart agree on what goes.
 */

#ifndef XPROF_SPOOL_WORTH_H
#define XPROF_SPOOL_WORTH_H

#include "src/spool/listing.h"

typedef struct {
	int64_t files;
	int64_t bytes;
} xprof_usage;

/* The first to go comes first. If memory runs out, those of step 4 go by age. */
void xprof_worth_sort(xprof_listing *listing, xprof_usage limits);

#endif
