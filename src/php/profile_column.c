/* Xprof\Profile::column() */

#include "src/engine/headroom.h"
#include "src/php/profile_class.h"
#include "src/profile/totals.h"

#define SELF "self_"

ZEND_METHOD(Xprof_Profile, column)
{
	zend_string *key;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "S", &key) == FAILURE) {
		RETURN_THROWS();
	}
	xprof_text text = xprof_text_of_zstr(key);
	bool is_self = xprof_text_starts_with(text, XPROF_TEXT(SELF));
	xprof_metric metric = xprof_metric_named(is_self ? xprof_text_skip(text, strlen(SELF)) : text);
	if (metric == XPROF_METRIC_COUNT) {
		zend_argument_value_error(1, "must be the key of a metric, with or without \"" SELF "\" before it");
		RETURN_THROWS();
	}
	const xprof_profile *profile = xprof_profile_of_object(Z_OBJ_P(ZEND_THIS));
	if (!profile) {
		RETURN_THROWS();
	}
	if (!xprof_profile_has(profile, metric)) {
		RETURN_EMPTY_ARRAY();
	}
	xprof_totals *totals = xprof_function_totals(profile);
	xprof_headroom headroom = xprof_headroom_begin();

	if (totals) {
		array_init_size(return_value, profile->function_count);
	} else {
		xprof_throw_out_of_memory();
	}
	for (uint32_t i = 0; totals && i < profile->function_count; i++) {
		const xprof_costs *costs = is_self ? &totals[i].self : &totals[i].all;
		xprof_text name = profile->functions[i].name;

		add_assoc_long_ex(
			return_value, name.bytes, name.length, (zend_long) xprof_metric_public_value(metric, costs->of[metric]));
	}
	xprof_headroom_end(headroom);
	free(totals);
}
