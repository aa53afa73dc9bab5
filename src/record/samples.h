/*
 * A sampled recording: whole stacks go into the same nodes that traced calls would, each with the time it stands for.
 *
 * Between samples the recorder is idle, so the hooks, where there are any, record nothing.
 */

#ifndef XPROF_RECORD_SAMPLES_H
#define XPROF_RECORD_SAMPLES_H

#include "src/record/recorder.h"

/* Later samples count in the tree, but their order is not kept. */
#define XPROF_MAX_ORDERED_SAMPLES 100000

typedef struct {
	uint64_t ticks; /* of the timer, which all found this stack */
	uint64_t at_ns; /* the last of them, since the start */
	uint64_t wall_ns;
	uint64_t cpu_ns;
} xprof_sample_weight;

/* Starts a sample at main(). Symbols can be looked up until it ends. False if the recording has halted. */
bool xprof_sample_begin(void);

/* Adds the next frame inwards. False when no more are wanted. */
bool xprof_sample_descend(xprof_symbol *symbol);

/* Follows xprof_sample_begin(), whatever that returned. */
void xprof_sample_end(const xprof_sample_weight *weight);

#endif
