/*
 * How often each route and release has come up lately, in memory that a server's workers share.
 *
 * There is no lock. A race can only make a count wrong, and that changes a request's chance together with its weight.
 */

#ifndef XPROF_REQUEST_RECENT_ROUTES_H
#define XPROF_REQUEST_RECENT_ROUTES_H

#include "src/request/request.h"

typedef struct {
	uint32_t group; /* for pruning (src/spool/name.h) */
	/*
	 * Of its requests in this hour, with this one; or, if that is less, how many as slow as this one their time would
	 * make. A few slow requests may have most of a route's time, and so they count as rare.
	 */
	uint32_t count;
} xprof_recent_route;

void xprof_recent_routes_startup(void);
void xprof_recent_routes_shutdown(void);

/*
 * Counts a request. Visitors can make up paths, so those have little room. The routes that find none count as one, and
 * so do all the paths that were not found. A path has a group of its own only when it comes up again.
 */
xprof_recent_route xprof_recent_routes_add(const xprof_request *request, xprof_text found_route);

#endif
