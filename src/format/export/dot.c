/* The call graph for Graphviz, in pprof's manner: a box grows with its self cost, and gets redder with its total. */

#include "src/base/ascii.h"
#include "src/format/columns.h"
#include "src/format/escape.h"
#include "src/format/format.h"
#include "src/profile/outline.h"

/* A label's line ends at the first `\`, `/`, `:` or space past LINE_BYTES, and at LINE_MAX_BYTES at the latest. */
#define LINE_BYTES 24
#define LINE_MAX_BYTES 48

typedef struct {
	size_t max_bytes; /* a longer text loses its middle */
	bool wraps;
	const char *backslash;
} text_style;

/* Graphviz undoes a tooltip's backslashes twice. */
static const text_style label = {160, true, "\\\\"}, heading = {160, false, "\\\\"},
						tooltip = {1000, false, "\\\\\\\\"};

static const text_style columns_label = {44, false, "\\\\"};

#define MAX_NOTES 5

#define LEAST_FONT 9
#define FONT_RANGE 15

typedef struct {
	xprof_output *out;
	const xprof_profile *profile;
	xprof_metric metric;
	xprof_outline outline;
	double whole; /* what percentages are of */
	double most_self;
} writer;

static bool continues_character(char byte)
{
	return (byte & 0xC0) == 0x80;
}

/* Whether a line break before this byte would be within the `:2276` of a place in a file. */
static bool is_in_line_number(xprof_text text, size_t at)
{
	size_t colon = at;

	while (colon > 0 && xprof_is_digit(text.bytes[colon])) {
		colon--;
	}
	return text.bytes[colon] == ':' && colon + 1 < text.length && xprof_is_digit(text.bytes[colon + 1]);
}

static void put_piece(writer *work, xprof_text text, const text_style *style)
{
	size_t line_bytes = 0;

	for (size_t i = 0; i < text.length; i++, line_bytes++) {
		char byte = text.bytes[i];
		bool after_break = i && strchr("\\/: ", text.bytes[i - 1]) && byte != ':';

		if (style->wraps && !continues_character(byte) && line_bytes >= (after_break ? LINE_BYTES : LINE_MAX_BYTES)
			&& !is_in_line_number(text, i)) {
			xprof_put_string(work->out, "\\n");
			line_bytes = 0;
		}
		if (byte == '"' || byte == '&') {
			xprof_put_format(work->out, "&#%d;", byte);
		} else {
			xprof_put(work->out, byte == '\\' ? xprof_text_of(style->backslash) : (xprof_text){&byte, 1});
		}
	}
}

/* Within quotes. */
static void put_text(writer *work, xprof_text text, const text_style *style)
{
	text = xprof_escaped(work->out, text);
	if (text.length > style->max_bytes) {
		size_t head = style->max_bytes / 2, tail = text.length - style->max_bytes / 2;

		while (continues_character(text.bytes[head])) {
			head--;
		}
		while (continues_character(text.bytes[tail])) {
			tail--;
		}
		put_piece(work, (xprof_text){text.bytes, head}, style);
		xprof_put_string(work->out, style->wraps ? "...\\n" : "...");
		text = xprof_text_skip(text, tail);
	}
	put_piece(work, text, style);
}

/* Where a statement's own FROM begins, or 0. */
static size_t find_from(xprof_text statement)
{
	static const char from[] = " from ";
	int depth = 0;

	for (size_t i = 0; i + strlen(from) < statement.length; i++) {
		depth += (statement.bytes[i] == '(') - (statement.bytes[i] == ')');
		if (depth == 0 && xprof_text_is_any_case((xprof_text){statement.bytes + i, strlen(from)}, from)) {
			return i + 1;
		}
	}
	return 0;
}

/* A long statement loses its list of columns, which says less than the rest. */
static void put_name(writer *work, const xprof_function *function)
{
	const xprof_text name = function->name;
	const size_t from = function->kind == XPROF_KIND_SQL && name.length > label.max_bytes ? find_from(name) : 0;

	if (from > columns_label.max_bytes) {
		put_text(work, (xprof_text){name.bytes, from - 1}, &columns_label);
		xprof_put_string(work->out, "\\n");
		put_text(work, xprof_text_skip(name, from), &label);
	} else {
		put_text(work, name, &label);
	}
}

/* %F is PHP's %f without the locale's decimal comma. */
static void put_value(writer *work, int64_t value)
{
	static const char *const times[] = {" ns", " us", " ms", " s"}, *const sizes[] = {" B", " KiB", " MiB", " GiB"};
	xprof_unit unit = xprof_metrics[work->metric].unit;
	double scaled = (double) value, step = unit == XPROF_UNIT_BYTES ? 1024 : 1000;
	size_t scale = 0;

	if (unit == XPROF_UNIT_COUNT) {
		xprof_put_int(work->out, value);
		return;
	}
	for (; fabs(scaled) >= step && scale + 1 < XPROF_COUNT_OF(times); scale++) {
		scaled /= step;
	}
	xprof_put_format(work->out, "%.*F%s", scale ? 2 : 0, scaled, (unit == XPROF_UNIT_BYTES ? sizes : times)[scale]);
}

static void put_value_and_share(writer *work, int64_t value)
{
	put_value(work, value);
	xprof_put_format(work->out, " (%.1F%%)", (double) value / work->whole * 100);
}

static double share_of(const writer *work, int64_t value)
{
	return MIN(1, fabs((double) value) / work->whole);
}

/* From grey to red, or to green for a negative value. */
static void put_colour(writer *work, const char *key, int64_t value, bool is_fill)
{
	double heat = sqrt(share_of(work, value));
	int strong = is_fill ? 0xF2 : 0xA8, weak = (int) (strong * (1 - heat * (is_fill ? 0.2 : 1)));

	xprof_put_format(
		work->out, " %s=\"#%02x%02x%02x\"", key, value < 0 ? weak : strong, value < 0 ? strong : weak, weak);
}

static void put_function(writer *work, uint32_t index, bool is_focus)
{
	int64_t all = work->outline.totals[index].all.of[work->metric];
	int64_t self = work->outline.totals[index].self.of[work->metric];
	xprof_text name = work->profile->functions[index].name;
	xprof_output *out = work->out;

	xprof_put_format(out, "f%u [id=\"f%u\" label=\"", index, index);
	put_name(work, &work->profile->functions[index]);
	xprof_put_string(out, "\\n");
	put_value_and_share(work, self);
	if (all != self) {
		xprof_put_string(out, "\\nof ");
		put_value_and_share(work, all);
	}
	xprof_put_string(out, "\" tooltip=\"");
	put_text(work, name, &tooltip);
	xprof_put_format(
		out, "\" fontsize=%d", LEAST_FONT + (int) (FONT_RANGE * sqrt(fabs((double) self) / work->most_self)));
	put_colour(work, "color", all, false);
	put_colour(work, "fillcolor", all, true);
	xprof_put_string(out, is_focus ? " penwidth=3]\n" : "]\n");
}

static void put_arrow(writer *work, const xprof_arrow *arrow)
{
	double share = share_of(work, arrow->value);
	xprof_output *out = work->out;

	xprof_put_format(out, "f%u -> f%u [id=\"f%u-f%u%s\" label=\" %s", arrow->caller, arrow->callee, arrow->caller,
		arrow->callee, arrow->is_indirect ? "-indirect" : "", arrow->is_lower_bound ? "\xE2\x89\xA5 " : "");
	put_value(work, arrow->value);
	xprof_put_format(out, "\" weight=%d penwidth=%d", 1 + (int) (share * 100), 1 + (int) (share * 5));
	put_colour(work, "color", arrow->value, false);
	xprof_put_string(out, arrow->is_indirect ? " style=dotted]\n" : "]\n");
}

static void put_heading(writer *work)
{
	const xprof_profile *profile = work->profile;
	xprof_columns columns = xprof_columns_of(profile);
	xprof_output *out = work->out;

	xprof_put_string(out, "digraph xprof {\ngraph [fontname=Helvetica labelloc=t labeljust=l label=\"");
	if (profile->meta.subject.length) {
		put_text(work, profile->meta.subject, &heading);
		xprof_put_string(out, "\\l");
	}
	xprof_put_format(out, "%s; %u of %u functions", columns.of[xprof_columns_find(&columns, work->metric)]->title,
		work->outline.shown_count, profile->function_count);
	if (profile->meta.profiles) {
		xprof_put_format(out, "; the sum of %lld requests, from %lld profiles", (long long) profile->meta.runs,
			(long long) profile->meta.profiles);
	} else if (profile->meta.runs > 1) {
		xprof_put_format(out, "; the sum of %lld runs", (long long) profile->meta.runs);
	}
	for (uint32_t i = 0; i < MIN(profile->meta.notes.count, MAX_NOTES); i++) {
		xprof_put_string(out, "\\l");
		put_text(work, profile->meta.notes.entries[i].key, &heading);
	}
	xprof_put_string(
		out, "\\l\"]\nnode [shape=box style=filled fontname=Helvetica]\nedge [fontname=Helvetica fontsize=10]\n");
}

static void measure(writer *work)
{
	double gains = 0, losses = 0;

	for (uint32_t i = 0; i < work->profile->function_count; i++) {
		double self = (double) work->outline.totals[i].self.of[work->metric];

		*(self < 0 ? &losses : &gains) += fabs(self);
		work->most_self = MAX(work->most_self, fabs(self));
	}
	work->whole = MAX(1, MAX(gains, losses));
}

void xprof_write_dot(xprof_output *out, const xprof_profile *profile, const xprof_export *options)
{
	writer work = {.out = out, .profile = profile, .metric = options->metric, .most_self = 1};

	if (!xprof_outline_build(&work.outline, profile, options->metric, options->nodes, options->focus, &out->arena)) {
		return;
	}
	measure(&work);
	put_heading(&work);
	for (uint32_t i = 0; i < profile->function_count; i++) {
		if (work.outline.is_shown[i]) {
			put_function(&work, i, i == options->focus);
		}
	}
	for (uint32_t i = 0; i < work.outline.arrow_count; i++) {
		if (work.outline.arrows[i].is_shown) {
			put_arrow(&work, &work.outline.arrows[i]);
		}
	}
	xprof_put_string(out, "}\n");
}
