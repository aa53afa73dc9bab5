/*
 * What an execution was given, as hashes that repeats.c compares. They are keyed anew for each recording, and never
 * leave the process's memory.
 */

#ifndef XPROF_PROBES_IO_VALUES_H
#define XPROF_PROBES_IO_VALUES_H

#include "src/base/text.h"

typedef enum {
	XPROF_IO_CONTROLS, /* such as BEGIN, or whatever is not understood. It may change anything, and is never a repeat */
	XPROF_IO_SWITCHES, /* what follows is for another database */
	XPROF_IO_READS,    /* its answer stays true until one of its subjects is written */
	XPROF_IO_WRITES,
} xprof_io_effect;

typedef struct {
	uint64_t connection;
	uint64_t all;
	uint64_t keys;     /* the values that say which row it is for, and not those of a page, a range or a list */
	uint64_t subjects; /* a bit for each table, key or host; some share one */
	xprof_io_effect effect;
	bool is_batch; /* it is for many rows, whatever its keys are */
} xprof_io_values;

/* Each adds to a hash, which starts as 0. */
uint64_t xprof_io_hash_word(uint64_t hash, uint64_t word);
uint64_t xprof_io_hash_text(uint64_t hash, xprof_text text);

/* It runs no PHP code, so an object or a stream equals nothing, not even itself. */
uint64_t xprof_io_hash_value(uint64_t hash, const zval *value);

/* A number that the recording has not had before. */
uint64_t xprof_io_serial(void);

/* The same in any case of letters, and in every process. */
uint64_t xprof_io_name_hash(xprof_text name);

static inline uint64_t xprof_io_subject(xprof_text name)
{
	return UINT64_C(1) << xprof_io_name_hash(name) % 64;
}

/* Whether the word is in a list that has a space on both sides of each. Letters may have any case. */
bool xprof_io_is_among(xprof_text word, const char *list);

/* Only the URL gives keys, since a body may as well be a batch. */
xprof_io_values xprof_io_values_of_request(xprof_text method, xprof_text url);

/* For Redis and Memcached. `arguments` is their hash, and `count` their number, with each item of a list as one. */
xprof_io_values xprof_io_values_of_command(xprof_text name, xprof_text key, uint64_t arguments, uint64_t count);

#endif
