/*
 * The names of automatic profiles. They are reserved: a file with such a name may be pruned.
 *
 * A name holds the time, and then 64 bits with what pruning needs to know, so that it reads no file. From the top:
 * the kind (2), the magnitude (8), the luck (8), the group (22), random bits (10), and a check of all those (14).
 * A name that fails the check, as the random ones of earlier versions do, is of unknown worth.
 */

#ifndef XPROF_SPOOL_NAME_H
#define XPROF_SPOOL_NAME_H

#include "src/format/format.h"

#define XPROF_SPOOL_NAME_BYTES 96

typedef struct {
	char text[XPROF_SPOOL_NAME_BYTES];
} xprof_spool_name;

typedef enum {
	XPROF_WORTH_USUAL,
	XPROF_WORTH_FAILED,
	XPROF_WORTH_COLD,
	XPROF_WORTH_ASKED_FOR, /* the other fields are then random, so that the name is hard to guess */
	XPROF_WORTH_UNKNOWN,   /* it goes by its age alone */
} xprof_worth_kind;

typedef struct {
	xprof_worth_kind kind;
	uint32_t group;    /* a hash of the route and the release; the name keeps its low bits */
	uint8_t magnitude; /* of the duration in microseconds */
	uint8_t luck;      /* the magnitude of the weight over a random fraction: the luckiest are a fair sample */
} xprof_worth;

#define XPROF_MAGNITUDES_PER_DOUBLING 8

/* About the logarithm, in those steps, from 0 for a number up to 1. */
uint8_t xprof_magnitude(uint64_t number);

xprof_spool_name xprof_spool_new_name(const xprof_format *format, xprof_worth worth);

/* Whether the name is reserved, and if so what it says. */
bool xprof_spool_name_parse(const char *name, xprof_worth *worth);

#endif
