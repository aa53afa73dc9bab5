#include "src/php/edges.h"

#include "src/format/import/edges.h"

static zend_string *metric_keys[XPROF_METRIC_COUNT];
static zend_string *self_keys[XPROF_METRIC_COUNT];

void xprof_edges_startup(void)
{
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		const char *key = xprof_metrics[metric].key;
		char self_key[32];

		metric_keys[metric] = zend_string_init_interned(key, strlen(key), true);
		self_keys[metric] =
			zend_string_init_interned(self_key, snprintf(self_key, sizeof(self_key), "self_%s", key), true);
	}
}

zend_string *xprof_metric_key(xprof_metric metric)
{
	return metric_keys[metric];
}

zval xprof_figure_to_zval(xprof_metric metric, int64_t figure, bool is_precise)
{
	zval value;

	if (is_precise && xprof_metrics[metric].unit == XPROF_UNIT_NANOSECONDS && figure % 1000) {
		ZVAL_DOUBLE(&value, (double) figure / 1000);
	} else {
		ZVAL_LONG(&value, (zend_long) xprof_metric_public_value(metric, figure));
	}
	return value;
}

void xprof_add_costs(
	const xprof_profile *profile, const xprof_costs *all, const xprof_costs *self, bool is_precise, zval *array)
{
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		if (!xprof_profile_has(profile, metric)) {
			continue;
		}
		zval value = xprof_figure_to_zval(metric, all->of[metric], is_precise);

		zend_hash_add_new(Z_ARRVAL_P(array), metric_keys[metric], &value);
		if (self && xprof_profile_is_inclusive(profile, metric)) {
			value = xprof_figure_to_zval(metric, self->of[metric], is_precise);
			zend_hash_add_new(Z_ARRVAL_P(array), self_keys[metric], &value);
		}
	}
}

/* Copying an array with the keys in place is much faster than adding them. */
static void copy_costs(const xprof_profile *profile, const xprof_costs *costs, HashTable *pattern, zval *array)
{
	ZVAL_ARR(array, zend_array_dup(pattern));

	Bucket *bucket = Z_ARRVAL_P(array)->arData;
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		if (xprof_profile_has(profile, metric)) {
			Z_LVAL(bucket++->val) = (zend_long) xprof_metric_public_value(metric, costs->of[metric]);
		}
	}
}

bool xprof_edges_to_array(const xprof_profile *profile, zval *array)
{
	xprof_buffer key = {0};
	zval of_main, costs;

	array_init_size(array, profile->edge_count);
	array_init(&of_main);
	xprof_add_costs(profile, &profile->edges[XPROF_MAIN].costs, NULL, false, &of_main);
	for (uint32_t i = XPROF_MAIN + 1; i < profile->edge_count; i++) {
		key.length = 0;
		xprof_profile_edge_key(profile, &profile->edges[i], &key);
		if (key.failed) {
			break;
		}
		copy_costs(profile, &profile->edges[i].costs, Z_ARRVAL(of_main), &costs);
		zend_hash_str_update(Z_ARRVAL_P(array), key.bytes, key.length, &costs);
	}
	/* main() comes last, as in xhprof. */
	zend_hash_str_update(Z_ARRVAL_P(array), ZEND_STRL(XPROF_MAIN_NAME), &of_main);

	bool done = !key.failed;
	xprof_buffer_free(&key);
	return done;
}

static xprof_text key_text(const zend_string *key, zend_ulong index, char digits[XPROF_INT_BYTES])
{
	return key ? xprof_text_of_zstr(key) : xprof_text_of_int((zend_long) index, digits);
}

/* Empty for what is neither a number nor a string. */
static xprof_text number_text(const zval *value, char digits[ZEND_DOUBLE_MAX_LENGTH])
{
	switch (Z_TYPE_P(value)) {
		case IS_LONG:
			return xprof_text_of_int(Z_LVAL_P(value), digits);
		case IS_DOUBLE:
			return xprof_text_of(zend_gcvt(Z_DVAL_P(value), DBL_DIG + 2, '.', 'E', digits));
		case IS_STRING:
			return xprof_text_of_zstr(Z_STR_P(value));
		default:
			return (xprof_text){0};
	}
}

static void import_figures(xprof_import *import, HashTable *figures)
{
	char key_digits[XPROF_INT_BYTES], digits[ZEND_DOUBLE_MAX_LENGTH];
	zend_ulong index;
	zend_string *key;
	zval *value;

	ZEND_HASH_FOREACH_KEY_VAL(figures, index, key, value) {
		ZVAL_DEREF(value);
		xprof_import_figure(import, key_text(key, index, key_digits), number_text(value, digits));
	}
	ZEND_HASH_FOREACH_END();
}

xprof_profile *xprof_edges_from_array(HashTable *edges, xprof_error *error)
{
	char digits[XPROF_INT_BYTES];
	xprof_import import;
	zend_ulong index;
	zend_string *key;
	zval *figures;

	xprof_import_begin(&import, error);
	ZEND_HASH_FOREACH_KEY_VAL(edges, index, key, figures) {
		ZVAL_DEREF(figures);
		xprof_import_edge_begin(&import, key_text(key, index, digits));
		/* A list of rows is not an array of edges, though its numbers could pass for names. */
		if (key && Z_TYPE_P(figures) == IS_ARRAY) {
			import_figures(&import, Z_ARRVAL_P(figures));
		}
		xprof_import_edge_end(&import);
	}
	ZEND_HASH_FOREACH_END();
	return xprof_import_finish(&import);
}
