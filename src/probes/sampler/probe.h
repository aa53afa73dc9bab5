/*
 * XPROF_FLAGS_SAMPLE: a timer raises the VM's interrupt, and the stack is read at the next safe point.
 *
 * Each tick stands for one whole interval, however late it is answered. With the first tick at a random offset, the
 * expected weight of any stretch of time is its length, also in a profile that is shorter than the interval.
 *
 * Reading a deep stack can outlast the interval, so those reads share a budget. A tick that finds a deep stack when the
 * budget is spent counts for the last deep stack that was read. Other stacks are read at every tick, and lose nothing.
 */

#ifndef XPROF_PROBES_SAMPLER_PROBE_H
#define XPROF_PROBES_SAMPLER_PROBE_H

/* These do nothing unless the sampler runs. */

void xprof_sampler_on_interrupt(void);

/* The time between these two is xprof's own, and is in no sample. */
void xprof_sampler_pause(void);
void xprof_sampler_unpause(void);

/* Ticks between these two are the collector's. */
void xprof_sampler_collection_begins(void);
void xprof_sampler_collection_ends(void);

#endif
