/* The native file's calls: `edges`, `shortened`, `nodes` and `samples`. check.c holds them against each other. */

#include "src/format/native/member.h"
#include "src/profile/check.h"

static void set_costs(const xprof_native_reader *in, const int64_t *figures, xprof_costs *costs)
{
	for (int i = 0; i < in->column_count; i++) {
		if (in->columns[i] != XPROF_METRIC_COUNT) {
			costs->of[in->columns[i]] = figures[i];
		}
	}
}

/* The metrics that a profile has, so that no row need search for them. */
typedef struct {
	xprof_metric of[XPROF_METRIC_COUNT];
	int count;
} metric_list;

static metric_list metrics_of(const xprof_profile *profile)
{
	metric_list metrics = {0};

	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		if (xprof_profile_has(profile, metric)) {
			metrics.of[metrics.count++] = metric;
		}
	}
	return metrics;
}

static zend_always_inline char *add_costs(char *at, const metric_list *metrics, const xprof_costs *costs)
{
	for (int i = 0; i < metrics->count; i++) {
		at = xprof_native_add_number(at, costs->of[metrics->of[i]]);
	}
	return at;
}

static void read_edges(xprof_native_reader *in)
{
	static const xprof_native_range ranges[] = {
		{-1, XPROF_NATIVE_MAX_INDEX}, {0, XPROF_MAX_RECURSION}, {0, XPROF_NATIVE_MAX_INDEX}, {0, XPROF_MAX_RECURSION}};
	int64_t cells[4 + XPROF_NATIVE_MAX_COLUMNS] = {0};
	xprof_costs tally = {0};
	uint32_t row = 0;

	for (xprof_json_open(in->json, '[');
		 xprof_native_next_row(in) && xprof_native_cells(in, ranges, 4, in->column_count, cells); row++) {
		xprof_end caller = {(uint32_t) cells[0], (uint32_t) cells[1]},
				  callee = {(uint32_t) cells[2], (uint32_t) cells[3]};
		xprof_costs costs = {0};

		set_costs(in, cells + 4, &costs);
		if (xprof_tally_add(&tally, &costs, in->error)
			&& xprof_profile_add_edge(in->profile, caller, callee, &costs) != row && !in->profile->failed) {
			xprof_fail(in->error, row ? "edge %u repeats an earlier one" : "edge %u is not main()'s own", row);
		}
	}
	if (!row) {
		xprof_fail(in->error, "there are no edges");
	}
}

static void write_edges(xprof_output *out, const xprof_profile *profile)
{
	const metric_list metrics = metrics_of(profile);
	char *at;

	xprof_put_char(out, '[');
	for (uint32_t i = 0; i < profile->edge_count && (at = xprof_native_begin_numbers(out, i, 4 + XPROF_METRIC_COUNT));
		 i++) {
		const xprof_edge *edge = &profile->edges[i];

		at = xprof_native_add_index(at, edge->caller.function);
		at = xprof_native_add_index(at, edge->caller.recursion);
		at = xprof_native_add_index(at, edge->callee.function);
		at = xprof_native_add_index(at, edge->callee.recursion);
		xprof_native_finish_numbers(out, add_costs(at, &metrics, &edge->costs));
	}
	xprof_put_char(out, ']');
}

const xprof_native_member xprof_native_edges = {
	.key = "edges", .read = read_edges, .write = write_edges, .is_required = true};

static void read_shortened(xprof_native_reader *in)
{
	in->profile->shortened = xprof_json_accept(in->json, XPROF_TEXT("true"));
	if (!in->profile->shortened && !xprof_json_accept(in->json, XPROF_TEXT("false"))) {
		xprof_json_expected(in->json, "true or false");
	}
}

static void write_shortened(xprof_output *out, const xprof_profile *profile)
{
	xprof_put_string(out, profile->shortened ? "true" : "false");
}

const xprof_native_member xprof_native_shortened = {
	.key = "shortened", .read = read_shortened, .write = write_shortened};

static void read_nodes(xprof_native_reader *in)
{
	static const xprof_native_range ranges[] = {{-1, XPROF_NATIVE_MAX_INDEX}, {0, XPROF_NATIVE_MAX_INDEX}};
	static const xprof_costs nothing;
	int64_t cells[2 + XPROF_NATIVE_MAX_COLUMNS] = {0};

	for (xprof_json_open(in->json, '[');
		 xprof_native_next_row(in) && xprof_native_cells(in, ranges, 2, in->column_count, cells);) {
		uint32_t index = xprof_profile_append_node(in->profile, (uint32_t) cells[0], (uint32_t) cells[1], &nothing);

		if (index != XPROF_NONE) {
			set_costs(in, cells + 2, &in->profile->nodes[index].costs);
		}
	}
}

static void write_nodes(xprof_output *out, const xprof_profile *profile)
{
	const metric_list metrics = metrics_of(profile);
	char *at;

	xprof_put_char(out, '[');
	for (uint32_t i = 0; i < profile->node_count && (at = xprof_native_begin_numbers(out, i, 2 + XPROF_METRIC_COUNT));
		 i++) {
		const xprof_tree_node *node = &profile->nodes[i];

		XPROF_PREFETCH(node, XPROF_BYTES_AHEAD);
		at = xprof_native_add_index(at, node->parent);
		at = xprof_native_add_index(at, node->function);
		xprof_native_finish_numbers(out, add_costs(at, &metrics, &node->costs));
	}
	xprof_put_char(out, ']');
}

const xprof_native_member xprof_native_nodes = {.key = "nodes", .read = read_nodes, .write = write_nodes};

static void read_samples(xprof_native_reader *in)
{
	static const xprof_native_range ranges[] = {{0, XPROF_NATIVE_MAX_INDEX}, {0, INT64_MAX}, {0, INT64_MAX}};
	int64_t cells[3] = {0};

	for (xprof_json_open(in->json, '['); xprof_native_next_row(in) && xprof_native_cells(in, ranges, 3, 0, cells);) {
		xprof_profile_append_sample(in->profile, (xprof_sample){cells[1], cells[2], (uint32_t) cells[0]});
	}
}

static void write_samples(xprof_output *out, const xprof_profile *profile)
{
	char *at;

	xprof_put_char(out, '[');
	for (uint32_t i = 0; i < profile->sample_count && (at = xprof_native_begin_numbers(out, i, 3)); i++) {
		at = xprof_native_add_index(at, profile->samples[i].node);
		at = xprof_native_add_number(at, profile->samples[i].at_ns);
		xprof_native_finish_numbers(out, xprof_native_add_number(at, profile->samples[i].wall_ns));
	}
	xprof_put_char(out, ']');
}

const xprof_native_member xprof_native_samples = {.key = "samples", .read = read_samples, .write = write_samples};
