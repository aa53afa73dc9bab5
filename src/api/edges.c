#include "src/api/edges.h"

static zend_string *metric_keys[XPROF_METRIC_COUNT];

void xprof_edges_startup(void)
{
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		metric_keys[metric] =
			zend_string_init_interned(xprof_metrics[metric].key, strlen(xprof_metrics[metric].key), 1);
	}
}

zend_string *xprof_metric_key(xprof_metric metric)
{
	return metric_keys[metric];
}

static void costs_to_array(uint32_t metrics, const xprof_costs *costs, zval *array)
{
	array_init(array);
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		if (metrics & XPROF_METRIC_BIT(metric)) {
			zval value;

			ZVAL_LONG(&value, (zend_long) xprof_metric_public_value(metric, costs->of[metric]));
			zend_hash_add_new(Z_ARRVAL_P(array), metric_keys[metric], &value);
		}
	}
}

bool xprof_edges_to_array(const xprof_profile *profile, zval *array)
{
	xprof_buffer key = {0};

	array_init_size(array, profile->edge_count);
	/* main() comes last, as in xhprof. */
	for (uint32_t i = 1; i <= profile->edge_count; i++) {
		const xprof_edge *edge = &profile->edges[i % profile->edge_count];
		zval costs;

		key.length = 0;
		xprof_profile_edge_key(profile, edge, &key);
		if (key.failed) {
			break;
		}
		costs_to_array(profile->metrics, &edge->costs, &costs);
		zend_hash_str_update(Z_ARRVAL_P(array), key.bytes, key.length, &costs);
	}
	bool done = !key.failed;
	xprof_buffer_free(&key);
	return done;
}
