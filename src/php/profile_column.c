/* Xprof\Profile::column() */

#include "src/base/ascii.h"
#include "src/php/profile_class.h"
#include "src/profile/totals.h"

#define SELF "self_"

static bool column_to_array(const xprof_profile *profile, xprof_metric metric, bool is_self, zval *array)
{
	const uint32_t count = xprof_profile_has(profile, metric) ? profile->function_count : 0;
	xprof_arena arena = {0};
	const xprof_totals *totals = xprof_function_totals(profile, &arena);

	array_init_size(array, count);
	for (uint32_t i = 0; totals && i < count; i++) {
		const xprof_costs *costs = is_self ? &totals[i].self : &totals[i].all;
		const xprof_text name = profile->functions[i].name;

		add_assoc_long_ex(
			array, name.bytes, name.length, (zend_long) xprof_metric_public_value(metric, costs->of[metric]));
	}
	return xprof_arena_free(&arena);
}

ZEND_METHOD(Xprof_Profile, column)
{
	zend_string *key;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "S", &key) == FAILURE) {
		RETURN_THROWS();
	}
	xprof_text text = xprof_text_of_zstr(key);
	bool is_self = xprof_take_prefix(&text, SELF);
	xprof_metric metric = xprof_metric_named(text);
	if (metric == XPROF_METRIC_COUNT) {
		zend_argument_value_error(1, "must be the key of a metric, with or without \"" SELF "\" before it");
		RETURN_THROWS();
	}
	XPROF_RETURN_VIEW(column_to_array, metric, is_self, return_value);
}
