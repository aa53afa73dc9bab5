/*
 * XPROF_FLAGS_SAMPLE: a timer raises the VM's interrupt, and the stack is read at the next safe point.
 *
 * Each tick stands for one whole interval, however late it is answered. With the first tick at a random offset, the
 * expected weight of any stretch of time is its length, also in a profile that is shorter than the interval.
 *
 * Reading a deep stack can outlast the interval, so those reads share a budget. A tick that finds a deep stack when the
 * budget is spent counts for the last deep stack that was read. Other stacks are read at every tick, and lose nothing.
 */

#ifndef XPROF_PROBES_SAMPLER_H
#define XPROF_PROBES_SAMPLER_H

#include "src/profile/profile.h"

/* After the recorder has started. False if the system has no timer or memory for it. */
bool xprof_sampler_start(uint64_t interval_ns, uint64_t first_tick_ns);
void xprof_sampler_stop(void);

/* These do nothing unless the sampler runs. */

void xprof_sampler_on_interrupt(void);

/* Takes the ticks that are due but not answered yet, so that the samples cover all the time. */
void xprof_sampler_catch_up(void);

/* Ticks between these two are the collector's. */
void xprof_sampler_collection_begins(void);
void xprof_sampler_collection_ends(void);

void xprof_sampler_forked(void);

void xprof_sampler_add_notes(xprof_profile *profile);

#endif
