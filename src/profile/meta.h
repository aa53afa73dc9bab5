/* What a profile says about itself. */

#ifndef XPROF_PROFILE_META_H
#define XPROF_PROFILE_META_H

#include "src/base/map.h"
#include "src/profile/open_stack.h"

/* The cycle collector's work, and counts of weak references and WeakMap entries. Meaningful with XPROF_FLAG_GC. */
typedef struct {
	int64_t runs;
	int64_t total_pause_ns;
	int64_t longest_pause_ns;
	int64_t roots;     /* possible roots examined */
	int64_t collected; /* values freed */
	int64_t weak_references;
	int64_t weak_map_entries;
} xprof_gc_figures;

/* How the program ended, or that it had not. */
typedef enum {
	XPROF_ENDING_UNKNOWN,
	XPROF_ENDING_NORMAL,
	XPROF_ENDING_EXCEPTION,
	XPROF_ENDING_FATAL,
	XPROF_ENDING_MEMORY,
	XPROF_ENDING_TIMEOUT,
	XPROF_ENDING_SIGNAL,
	XPROF_ENDING_EXEC,
	XPROF_ENDING_ABORTED, /* the client left, and PHP stopped the script */
	XPROF_ENDING_RUNNING,
	XPROF_ENDING_COUNT
} xprof_ending;

/* As files and PHP code spell them; empty for XPROF_ENDING_UNKNOWN. */
extern const char *const xprof_ending_names[XPROF_ENDING_COUNT];

/* The one rule of what has failed, unless the program says so itself. No exit status is as high as a 5xx. */
bool xprof_is_failure(xprof_ending ending, int32_t status);

typedef enum {
	XPROF_TYPE_UNKNOWN,
	XPROF_TYPE_WEB,
	XPROF_TYPE_JOB,
	XPROF_TYPE_TEST,
	XPROF_TYPE_SCRIPT,
	XPROF_TYPE_COUNT
} xprof_request_type;

/* Likewise empty for XPROF_TYPE_UNKNOWN. */
extern const char *const xprof_request_type_names[XPROF_TYPE_COUNT];

typedef enum {
	XPROF_OPCACHE_UNKNOWN,
	XPROF_OPCACHE_ON,
	XPROF_OPCACHE_OFF,
	XPROF_OPCACHE_FULL,           /* its memory is used up, so it takes no more files */
	XPROF_OPCACHE_TOO_SMALL,      /* it has emptied itself for lack of memory */
	XPROF_OPCACHE_TOO_MANY_FILES, /* either of those, for opcache.max_accelerated_files */
	XPROF_OPCACHE_COUNT
} xprof_opcache;

/* Likewise empty for XPROF_OPCACHE_UNKNOWN. */
extern const char *const xprof_opcache_names[XPROF_OPCACHE_COUNT];

/* Owns its texts. What is not known is empty or 0. */
typedef struct {
	xprof_text subject; /* method and path, or command */
	xprof_text host;
	xprof_text php_version;
	xprof_text xprof_version;
	xprof_text hook;
	xprof_text clock;
	xprof_text root;       /* the folder that paths are relative to */
	int64_t started_at_us; /* since the Unix epoch */
	int64_t pid;
	int64_t duration_ns; /* elapsed, by the clock */
	int64_t overhead_ns; /* what XPROF_FLAG_NO_OVERHEAD took out of the wall time */
	int64_t weight;      /* how many requests this one stands for */
	/* The settings, or 0. Of the requests under min_duration_ms, one in keep_rate was saved; none if that is 0. */
	int64_t min_duration_ms;
	int64_t keep_rate;
	/* Each 0 or 1. */
	int64_t with_children; /* it is a sum over a script and the processes that it started */
	int64_t peak_hidden;   /* the process had used more memory before, so XPROF_PMU is too low */
	int64_t cold;          /* it was slowed by filling opcache */
	int64_t blocked;       /* the process was blocked throughout, so there is a stack and no calls */
	int64_t mixed_weights; /* its runs stand for different numbers of requests, which the figures do not show */
	/* If it was fragmentation that exhausted memory_limit: the free space in the heap, and the path that pinned it. */
	int64_t fragmented_bytes;
	xprof_text pinned_by;
	/* Of one request of a worker: the heap's peak while it ran, and by how much it has grown the heap. */
	int64_t peak_bytes;
	int64_t left_bytes;
	bool xdebug; /* Xdebug was active */
	xprof_opcache opcache;
	bool has_status;
	int32_t status; /* the HTTP status, or a script's exit status */
	xprof_ending ending;
	xprof_request_type type;
	bool failed;
	bool is_type_inferred; /* the file lacked `type` and `failed`, and is written back without them */
	int64_t runs;          /* how many the figures are the sum of */
	int64_t profiles;      /* how many of those were recorded, if weights made the others; else 0 */
	uint32_t flags;        /* xprof_flags, the implied ones included */
	xprof_map labels;      /* key and text */
	xprof_map notes;   /* limits reached, estimates, anything doubtful: a sentence as the key, its code as the text */
	xprof_map objects; /* the number of live objects by class, at the end */
	xprof_gc_figures gc;
	xprof_open_stack open_stack;
} xprof_meta;

void xprof_meta_free(xprof_meta *meta);

#endif
