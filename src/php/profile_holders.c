/* Xprof\Profile::holders() and holderTree(). */

#include "src/php/rows.h"
#include "src/php/views.h"
#include "src/profile/holder_shares.h"

#include "Zend/zend_smart_str.h"

#define SHARED_MARK "{shared} "

static void add_index(zval *row, const char *key, uint32_t index)
{
	if (index == XPROF_NONE) {
		add_assoc_null(row, key);
	} else {
		add_assoc_long(row, key, index);
	}
}

/* The path to a shared value is marked, since the value would outlive it. */
static void add_path(zval *row, const char *key, const xprof_holders *holders, uint32_t from, uint32_t holder)
{
	uint32_t chain[XPROF_MAX_HOLDER_DEPTH], depth = 0;
	smart_str path = {0};

	if (from == XPROF_NONE && xprof_holders_is_shared(holders, holder)) {
		smart_str_appends(&path, SHARED_MARK);
	}
	for (; holder != from; holder = holders->items[holder].parent) {
		chain[depth++] = holder;
	}
	while (depth--) {
		smart_str_appendl(&path, holders->items[chain[depth]].step.bytes, holders->items[chain[depth]].step.length);
	}
	add_assoc_str(row, key, smart_str_extract(&path));
}

/* The shared value that the path ends at, or that has its elements; else the holder at its start. */
static const xprof_holder *origin(const xprof_holders *holders, uint32_t index)
{
	const bool is_shared = xprof_holders_is_shared(holders, index);
	const xprof_holder *holder = &holders->items[index];

	while (holder->parent != XPROF_NONE && !(is_shared && holder->kind == XPROF_HOLDER_SHARED)) {
		holder = &holders->items[holder->parent];
	}
	return holder;
}

static void make_share(const xprof_holders *holders, const xprof_holder_share *share, zval *row)
{
	const xprof_holder *first = origin(holders, share->end);
	const bool is_past_shared = first->kind == XPROF_HOLDER_SHARED && !xprof_holders_is_shared(holders, share->end);

	array_init(row);
	add_path(row, "path", holders, XPROF_NONE, share->end);
	add_assoc_long(row, "bytes", (zend_long) share->bytes);
	add_assoc_long(row, "objects", (zend_long) share->objects);
	add_assoc_string(row, "kind", xprof_holder_kind_names[is_past_shared ? XPROF_HOLDER_VARIABLE : first->kind]);
	add_assoc_bool(row, "rest", share->is_rest);
	add_path(row, "mostly", holders, share->end, share->mostly);
	xprof_add_known_text(row, "type", holders->items[share->mostly].type);
	add_assoc_long(row, "values", (zend_long) holders->items[share->mostly].values);
	xprof_add_known_text(row, "owner", holders->items[share->holder].owner);
	xprof_add_known_text(row, "also", is_past_shared ? (xprof_text){0} : first->also);
	add_assoc_long(row, "id", share->holder);
}

bool xprof_holders_to_array(const xprof_profile *profile, zval *array)
{
	xprof_arena arena = {0};
	uint32_t count;
	const xprof_holder_share *shares = xprof_holder_shares(profile, &count, &arena);

	array_init_size(array, count);
	for (uint32_t i = 0; i < count; i++) {
		zval row;

		make_share(profile->holders, &shares[i], &row);
		add_next_index_zval(array, &row);
	}
	return xprof_arena_free(&arena);
}

static void open_tree(xprof_rows *rows)
{
	rows->count = xprof_holders_count(rows->profile);
}

static void make_holder(const xprof_rows *rows, uint32_t id, zval *row)
{
	const xprof_holder *holder = &rows->profile->holders->items[id];

	add_assoc_long(row, "id", id);
	add_index(row, "parent", holder->parent);
	add_assoc_string(row, "kind", xprof_holder_kind_names[holder->kind]);
	xprof_add_text(row, "step", holder->step);
	add_path(row, "path", rows->profile->holders, XPROF_NONE, id);
	add_assoc_long(row, "bytes", (zend_long) holder->bytes);
	add_assoc_long(row, "objects", (zend_long) holder->objects);
	add_assoc_long(row, "values", (zend_long) holder->values);
	xprof_add_known_text(row, "type", holder->type);
	xprof_add_known_text(row, "owner", holder->owner);
	xprof_add_known_text(row, "also", holder->also);
	add_index(row, "allocator", xprof_holder_allocator(rows->profile, holder));
}

ZEND_METHOD(Xprof_Profile, holderTree)
{
	static const xprof_rows_kind kind = {open_tree, make_holder};

	xprof_rows_return(INTERNAL_FUNCTION_PARAM_PASSTHRU, &kind);
}
