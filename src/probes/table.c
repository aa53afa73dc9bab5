#include "src/engine/probe.h"

/* Each is defined in its own file. */
#define PROBES(ROW) \
	ROW(xprof_collector_probe) \
	ROW(xprof_heap_probe) \
	ROW(xprof_holders_probe) \
	ROW(xprof_io_probe) \
	ROW(xprof_native_memory_probe) \
	ROW(xprof_rules_probe) \
	ROW(xprof_sampler_probe)

#define DECLARE(name) extern const xprof_probe name;
#define POINT_TO(name) &(name),

PROBES(DECLARE)

const xprof_probe *const xprof_probes[] = {PROBES(POINT_TO) NULL};
