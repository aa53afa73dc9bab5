/* The `route` label. A recording that served several different routes has none. */

#ifndef XPROF_PROBES_RULES_ROUTE_H
#define XPROF_PROBES_RULES_ROUTE_H

#include "src/profile/profile.h"

void xprof_route_install(void);
void xprof_route_uninstall(void);

/* After the rules have started. */
void xprof_route_start(void);

/* Reads the route from the top frame and its callers. The outermost call decides. A sub-request's is ignored. */
void xprof_route_read_stack(const zend_execute_data *top);

/* A call with a rule for the route is beginning. It matters to a request that is sampled, or not recorded. */
void xprof_route_on_call(void);

/* Looks for the route on the current stack and, when sampling, in the live objects. */
void xprof_route_look(void);

/* The same, before the objects go. */
void xprof_route_look_last(void);

/* Looks once more, and returns the recording's route, which lasts as long as that does. It may be empty. */
xprof_text xprof_route_of_recording(void);

void xprof_route_add_label(xprof_profile *profile);
void xprof_route_stop(void);

/* For a request that is not recorded: looks for its route as a sampled recording does, unless it is `known`. */
void xprof_route_watch(xprof_text known);

/* Looks for the last time, which must be before the objects go. The route lasts until xprof_route_unwatch(). */
xprof_text xprof_route_watched(void);
void xprof_route_unwatch(void);

/* Puts the watched route aside while other requests run. */
struct xprof_route_state *xprof_route_park(void);
void xprof_route_unpark(struct xprof_route_state *parked);

#endif
