/* Xprof\Profile::pprofParts() */

#include "src/format/export/pprof.h"
#include "src/php/profile_class.h"

/* Later times do not fit pprof's nanoseconds. */
#define LATEST_START_S 9e9

static bool parse_metrics(HashTable *keys, uint32_t *metrics)
{
	zval *key;

	ZEND_HASH_FOREACH_VAL(keys, key) {
		ZVAL_DEREF(key);
		xprof_metric metric =
			Z_TYPE_P(key) == IS_STRING ? xprof_metric_named(xprof_text_of_zstr(Z_STR_P(key))) : XPROF_METRIC_COUNT;

		if (metric == XPROF_METRIC_COUNT) {
			zend_argument_value_error(1, "must hold only the keys of metrics");
			return false;
		}
		*metrics |= XPROF_METRIC_BIT(metric);
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

static bool is_positive(zend_long value, uint32_t argument)
{
	if (value < 1) {
		zend_argument_value_error(argument, "must be greater than 0");
	}
	return value >= 1;
}

static bool append_part(void *list, xprof_text part)
{
	add_next_index_stringl(list, part.bytes, part.length);
	return true;
}

ZEND_METHOD(Xprof_Profile, pprofParts)
{
	zend_long max_samples, max_bytes, max_depth;
	uint32_t metrics = 0;
	double started_at, scale = 1;
	HashTable *keys;

	if (zend_parse_parameters(
			ZEND_NUM_ARGS(), "hdlll|d", &keys, &started_at, &max_samples, &max_bytes, &max_depth, &scale)
			== FAILURE
		|| !parse_metrics(keys, &metrics) || !is_positive(max_samples, 3) || !is_positive(max_bytes, 4)
		|| !is_positive(max_depth, 5)) {
		RETURN_THROWS();
	}
	if (!(scale >= 1) || !zend_finite(scale)) {
		zend_argument_value_error(6, "must be a finite number of at least 1");
		RETURN_THROWS();
	}
	int64_t started_at_us = started_at > 0 && started_at < LATEST_START_S ? (int64_t) (started_at * 1e6) : 0;
	xprof_pprof_split split = {metrics, max_samples, max_bytes, max_depth, started_at_us, scale};

	array_init(return_value);
	XPROF_RETURN_VIEW(xprof_pprof_write_parts, &split, append_part, return_value);
}
