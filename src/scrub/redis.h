/* A Redis command without its data: `GET user:?:cart`. Of the arguments only the first key is ever read. */

#ifndef XPROF_SCRUB_REDIS_H
#define XPROF_SCRUB_REDIS_H

#include "src/scrub/line.h"

typedef struct {
	const char *name; /* in capitals */
	bool has_key;     /* its first argument is a key, or a channel */
} xprof_redis_command;

/* In any case. NULL for a command that is not listed, whose arguments are then all taken for values. */
const xprof_redis_command *xprof_redis_command_named(xprof_text name);

/* The argument is left out unless it is a key. */
void xprof_redis_normalise(xprof_text name, xprof_text first_argument, xprof_line *line);

/* The same for a method of Memcached, whose first argument is always a key. */
void xprof_memcached_normalise(xprof_text method, xprof_text key, xprof_line *line);

/* A command as it is sent. */
typedef struct {
	xprof_text name;
	xprof_text first_argument; /* empty if it has none */
	uint64_t argument_count;
} xprof_redis_request;

/* Takes one whole command from the front of the bytes. False if they do not start with one. */
bool xprof_redis_take_request(xprof_text *bytes, xprof_redis_request *request);

#endif
