/* The methods of Xprof\Profile that leave functions out, or take them together. */

#include "src/php/edges.h"
#include "src/php/profile_class.h"

#include "Zend/zend_exceptions.h"
#include "src/profile/groups.h"
#include "src/profile/subset.h"

/* A name that is a number arrives as an int, if it has been an array's key. */
static bool holds_only_names(HashTable *names)
{
	zval *name;

	ZEND_HASH_FOREACH_VAL(names, name) {
		ZVAL_DEREF(name);
		if (Z_TYPE_P(name) != IS_STRING && Z_TYPE_P(name) != IS_LONG) {
			zend_argument_type_error(1, "must hold only strings, %s given", zend_zval_type_name(name));
			return false;
		}
	}
	ZEND_HASH_FOREACH_END();
	return true;
}

static xprof_text text_of_name(zval *name, char digits[XPROF_INT_BYTES])
{
	ZVAL_DEREF(name);
	return Z_TYPE_P(name) == IS_LONG ? xprof_text_of_int(Z_LVAL_P(name), digits) : xprof_text_of_zstr(Z_STR_P(name));
}

ZEND_METHOD(Xprof_Profile, withOnly)
{
	char digits[XPROF_INT_BYTES];
	xprof_error error = {0};
	const xprof_profile *profile;
	HashTable *names;
	zval *name;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "h", &names) == FAILURE || !holds_only_names(names)
		|| !(profile = xprof_profile_of(ZEND_THIS))) {
		RETURN_THROWS();
	}
	bool *is_kept = calloc(profile->function_count, sizeof(bool));

	if (!is_kept) {
		xprof_throw_out_of_memory();
		RETURN_THROWS();
	}
	ZEND_HASH_FOREACH_VAL(names, name) {
		const uint32_t function = xprof_profile_find_function(profile, text_of_name(name, digits));

		if (function != XPROF_NONE) {
			is_kept[function] = true;
		}
	}
	ZEND_HASH_FOREACH_END();

	xprof_return_copy(xprof_profile_subset(profile, is_kept, &error), &error, return_value);
	free(is_kept);
}

/* Fills in `group_of`, and `numbers` with each group's number by its name. */
static void number_groups(const xprof_profile *profile, HashTable *names, uint32_t *group_of, HashTable *numbers)
{
	char digits[XPROF_INT_BYTES];

	for (uint32_t i = 0; i < profile->function_count; i++) {
		const xprof_text function = profile->functions[i].name;
		zval *name = zend_symtable_str_find(names, function.bytes, function.length);

		group_of[i] = XPROF_NONE;
		if (name) {
			const xprof_text group = text_of_name(name, digits);
			zval *number = zend_symtable_str_find(numbers, group.bytes, group.length), next;

			ZVAL_LONG(&next, zend_hash_num_elements(numbers));
			number = number ? number : zend_symtable_str_update(numbers, group.bytes, group.length, &next);
			group_of[i] = (uint32_t) Z_LVAL_P(number);
		}
	}
}

static bool groups_to_array(const xprof_profile *profile, HashTable *names, bool is_precise, zval *array)
{
	xprof_arena arena = {0};
	uint32_t *group_of = XPROF_ARENA_ARRAY(&arena, profile->function_count, uint32_t);
	const xprof_totals *totals = NULL;
	zval *row;

	array_init(array);
	if (group_of) {
		number_groups(profile, names, group_of, Z_ARRVAL_P(array));
		totals = xprof_group_totals(profile, group_of, zend_hash_num_elements(Z_ARRVAL_P(array)), &arena);
	}
	if (!totals) {
		return xprof_arena_free(&arena);
	}
	ZEND_HASH_FOREACH_VAL(Z_ARRVAL_P(array), row) {
		const xprof_totals *group = &totals[Z_LVAL_P(row)];

		array_init(row);
		xprof_add_costs(profile, &group->all, &group->self, is_precise, row);
	}
	ZEND_HASH_FOREACH_END();
	return xprof_arena_free(&arena);
}

ZEND_METHOD(Xprof_Profile, groups)
{
	HashTable *names;
	bool is_precise = false;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "h|b", &names, &is_precise) == FAILURE || !holds_only_names(names)) {
		RETURN_THROWS();
	}
	XPROF_RETURN_VIEW(groups_to_array, names, is_precise, return_value);
}
