/* xhprof's saved runs: the edge array as serialize() writes it. */

#include "src/format/format.h"

static void put_key(xprof_output *out, xprof_text key)
{
	xprof_put_string(out, "s:");
	xprof_put_int(out, (int64_t) key.length);
	xprof_put_string(out, ":\"");
	xprof_put(out, key);
	xprof_put_string(out, "\";");
}

void xprof_write_xhprof(xprof_output *out, const xprof_profile *profile, const xprof_export *options)
{
	xprof_buffer key = {0};
	int metric_count = 0;

	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		metric_count += xprof_profile_has(profile, metric);
	}
	xprof_put_format(out, "a:%u:{", profile->edge_count);
	/* main() comes last, as in xhprof. */
	for (uint32_t i = 1; i <= profile->edge_count; i++) {
		const xprof_edge *edge = &profile->edges[i % profile->edge_count];

		key.length = 0;
		xprof_profile_edge_key(profile, edge, &key);
		put_key(out, xprof_buffer_text(&key));
		xprof_put_format(out, "a:%d:{", metric_count);
		for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
			if (xprof_profile_has(profile, metric)) {
				put_key(out, xprof_text_of(xprof_metrics[metric].key));
				xprof_put_string(out, "i:");
				xprof_put_int(out, xprof_metric_public_value(metric, edge->costs.of[metric]));
				xprof_put_char(out, ';');
			}
		}
		xprof_put_char(out, '}');
	}
	xprof_put_char(out, '}');
	out->failed |= key.failed;
	xprof_buffer_free(&key);
}
