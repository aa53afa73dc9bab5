/* The native file's calls: `edges`, `shortened`, `nodes` and `samples`. check.c holds them against each other. */

#include "src/format/native/table.h"
#include "src/profile/check.h"
#include "src/profile/stacks.h"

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
	char guesses[XPROF_TABLE_MAX_WRITTEN + 1]; /* for the whole row */
} metric_list;

/* `guesses` are those for the cells before the figures. Most stacks are called once, and never wait. */
static metric_list metrics_of(const xprof_profile *profile, const char *guesses)
{
	metric_list metrics = {0};
	char *guess = metrics.guesses + strlcpy(metrics.guesses, guesses, sizeof(metrics.guesses));

	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		if (xprof_profile_has(profile, metric)) {
			metrics.of[metrics.count++] = metric;
			*guess++ = (char) (metric == XPROF_CT ? XPROF_GUESS_ONE
					: metric == XPROF_CPU         ? XPROF_GUESS_LEFT
												  : XPROF_GUESS_ZERO);
		}
	}
	return metrics;
}

static zend_always_inline void get_costs(int64_t *figures, const metric_list *metrics, const xprof_costs *costs)
{
	for (int i = 0; i < metrics->count; i++) {
		figures[i] = costs->of[metrics->of[i]];
	}
}

static void read_edges(xprof_native_reader *in)
{
	static const xprof_native_range ranges[] = {
		{-1, XPROF_NATIVE_MAX_INDEX}, {0, XPROF_MAX_RECURSION}, {0, XPROF_NATIVE_MAX_INDEX}, {0, XPROF_MAX_RECURSION}};
	xprof_table_reader table;
	const int64_t *cells = table.cells;
	xprof_costs tally = {0};
	uint32_t row = 0;

	in->edges_follow_from_nodes = xprof_json_accept(in->json, XPROF_TEXT("\"nodes\""));
	if (in->edges_follow_from_nodes) {
		return;
	}
	for (xprof_table_reader_begin(&table, in, ranges, 4, in->column_count); xprof_table_reader_next(&table); row++) {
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
	const metric_list metrics = metrics_of(profile, "^0^0");
	xprof_table_writer table;

	if (out->is_compressed && xprof_stacks_are_exact(profile)) {
		xprof_put_string(out, "\"nodes\"");
	} else if (xprof_table_writer_begin(&table, out, metrics.guesses)) {
		for (uint32_t i = 0; i < profile->edge_count; i++) {
			const xprof_edge *edge = &profile->edges[i];
			int64_t *cells = xprof_table_writer_row(&table);

			cells[0] = xprof_native_index(edge->caller.function);
			cells[1] = edge->caller.recursion;
			cells[2] = edge->callee.function;
			cells[3] = edge->callee.recursion;
			get_costs(cells + 4, &metrics, &edge->costs);
		}
		xprof_table_writer_end(&table);
	}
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
	xprof_table_reader table;
	const int64_t *cells = table.cells;

	for (xprof_table_reader_begin(&table, in, ranges, 2, in->column_count); xprof_table_reader_next(&table);) {
		uint32_t index = xprof_profile_append_node(in->profile, (uint32_t) cells[0], (uint32_t) cells[1], &nothing);

		if (index != XPROF_NONE) {
			set_costs(in, cells + 2, &in->profile->nodes[index].costs);
		}
	}
}

static void write_nodes(xprof_output *out, const xprof_profile *profile)
{
	const metric_list metrics = metrics_of(profile, "^^");
	xprof_table_writer table;

	if (xprof_table_writer_begin(&table, out, metrics.guesses)) {
		for (uint32_t i = 0; i < profile->node_count; i++) {
			const xprof_tree_node *node = &profile->nodes[i];
			int64_t *cells = xprof_table_writer_row(&table);

			XPROF_PREFETCH(node, XPROF_BYTES_AHEAD);
			cells[0] = xprof_native_index(node->parent);
			cells[1] = node->function;
			get_costs(cells + 2, &metrics, &node->costs);
		}
		xprof_table_writer_end(&table);
	}
}

const xprof_native_member xprof_native_nodes = {.key = "nodes", .read = read_nodes, .write = write_nodes};

static void read_samples(xprof_native_reader *in)
{
	static const xprof_native_range ranges[] = {{0, XPROF_NATIVE_MAX_INDEX}, {0, INT64_MAX}, {0, INT64_MAX}};
	xprof_table_reader table;
	const int64_t *cells = table.cells;

	for (xprof_table_reader_begin(&table, in, ranges, 3, 0); xprof_table_reader_next(&table);) {
		xprof_profile_append_sample(in->profile, (xprof_sample){cells[1], cells[2], (uint32_t) cells[0]});
	}
}

static void write_samples(xprof_output *out, const xprof_profile *profile)
{
	xprof_table_writer table;

	if (xprof_table_writer_begin(&table, out, "^^^")) {
		for (uint32_t i = 0; i < profile->sample_count; i++) {
			const xprof_sample *sample = &profile->samples[i];

			XPROF_TABLE_PUT(&table, sample->node, sample->at_ns, sample->wall_ns);
		}
		xprof_table_writer_end(&table);
	}
}

const xprof_native_member xprof_native_samples = {.key = "samples", .read = read_samples, .write = write_samples};
