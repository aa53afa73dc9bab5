/* The methods of Xprof\Profile that return the tables of calls as Xprof\Rows. xprof.stub.php has the rows' shapes. */

#include "src/php/edges.h"
#include "src/php/rows.h"
#include "src/php/views.h"
#include "src/profile/links.h"
#include "src/profile/spans.h"
#include "src/profile/stacks.h"

static zend_string *id_key, *parent_key, *name_key, *at_key, *node_key;

/* The keys of the longest tables are made once. */
void xprof_profile_tables_startup(void)
{
	id_key = zend_string_init_interned(ZEND_STRL("id"), true);
	parent_key = zend_string_init_interned(ZEND_STRL("parent"), true);
	name_key = zend_string_init_interned(ZEND_STRL("name"), true);
	at_key = zend_string_init_interned(ZEND_STRL("at_us"), true);
	node_key = zend_string_init_interned(ZEND_STRL("node"), true);
}

static void add_number(zval *row, zend_string *key, int64_t number)
{
	zval value;

	ZVAL_LONG(&value, (zend_long) number);
	zend_hash_add_new(Z_ARRVAL_P(row), key, &value);
}

static void add_name(zval *row, xprof_text name)
{
	zval value;

	ZVAL_STRINGL(&value, name.bytes, name.length);
	zend_hash_add_new(Z_ARRVAL_P(row), name_key, &value);
}

static void open_nodes(xprof_rows *rows)
{
	const xprof_stacks stacks = xprof_stacks_of(rows->profile, &rows->arena);

	rows->items = stacks.nodes;
	rows->count = stacks.count;
}

static void make_node(const xprof_rows *rows, uint32_t id, zval *row)
{
	const xprof_tree_node *node = (const xprof_tree_node *) rows->items + id;

	add_number(row, id_key, id);
	if (id == XPROF_MAIN) {
		zend_hash_add_empty_element(Z_ARRVAL_P(row), parent_key);
	} else {
		add_number(row, parent_key, node->parent);
	}
	add_name(row, rows->profile->functions[node->function].name);
	xprof_add_costs(rows->profile, &node->costs, NULL, rows->is_precise, row);
}

ZEND_METHOD(Xprof_Profile, nodes)
{
	static const xprof_rows_kind kind = {open_nodes, make_node};

	xprof_rows_return(INTERNAL_FUNCTION_PARAM_PASSTHRU, &kind);
}

static void open_samples(xprof_rows *rows)
{
	rows->count = rows->profile->sample_count;
}

static void make_sample(const xprof_rows *rows, uint32_t index, zval *row)
{
	const xprof_sample *sample = &rows->profile->samples[index];

	xprof_rows_add_time(rows, row, "at_us", sample->at_ns);
	add_number(row, node_key, sample->node);
	xprof_rows_add_time(rows, row, "wt", sample->wall_ns);
}

ZEND_METHOD(Xprof_Profile, samples)
{
	static const xprof_rows_kind kind = {open_samples, make_sample};

	xprof_rows_return(INTERNAL_FUNCTION_PARAM_PASSTHRU, &kind);
}

static void open_calls(xprof_rows *rows)
{
	rows->items = xprof_links_fold(rows->profile, &rows->count, &rows->arena);
}

static void make_call(const xprof_rows *rows, uint32_t index, zval *row)
{
	const xprof_link *link = (const xprof_link *) rows->items + index;

	xprof_add_text(row, "caller", rows->profile->functions[link->caller].name);
	xprof_add_text(row, "callee", rows->profile->functions[link->callee].name);
	xprof_add_costs(rows->profile, &link->costs, NULL, rows->is_precise, row);
	add_assoc_long(row, "recursive_ct", (zend_long) link->recursive_count);
	add_assoc_bool(row, "lower_bound", link->is_lower_bound);
}

ZEND_METHOD(Xprof_Profile, calls)
{
	static const xprof_rows_kind kind = {open_calls, make_call};

	xprof_rows_return(INTERNAL_FUNCTION_PARAM_PASSTHRU, &kind);
}

static void open_spans(xprof_rows *rows)
{
	if (rows->profile->meta.flags & XPROF_FLAG_TIMELINE) {
		const xprof_timeline timeline = xprof_timeline_of(rows->profile, &rows->arena);

		rows->items = timeline.spans;
		rows->count = timeline.span_count;
	}
}

static void make_span(const xprof_rows *rows, uint32_t index, zval *row)
{
	const xprof_span *span = (const xprof_span *) rows->items + index;

	add_name(row, xprof_span_name(rows->profile, span));
	add_number(row, at_key, xprof_metric_public_value(XPROF_WT, span->at_ns));
	add_number(row, xprof_metric_key(XPROF_WT), xprof_span_wall_us(span));
	add_assoc_long(row, "depth", span->depth);
	add_assoc_long(row, "lane", span->lane);
	add_assoc_long(row, "calls", span->calls);
	add_assoc_string(row, "kind", xprof_span_kind(rows->profile, span));
}

ZEND_METHOD(Xprof_Profile, spans)
{
	static const xprof_rows_kind kind = {open_spans, make_span};

	xprof_rows_return(INTERNAL_FUNCTION_PARAM_PASSTHRU, &kind);
}
