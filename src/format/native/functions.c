/* The native file's `functions`, and their `kinds`. */

#include "src/format/native/legacy.h"
#include "src/format/native/packed_functions.h"
#include "src/profile/check.h"

static void add_row(xprof_native_reader *in, uint32_t row, const xprof_function *function)
{
	if (xprof_check_name(function->name, in->error) && xprof_profile_function(in->profile, function) != row
		&& !in->profile->failed) {
		xprof_fail(in->error, row ? "the function \"%s\" is listed twice" : "the first function is \"%s\", not main()",
			XPROF_QUOTE(function->name));
	}
}

static void read_functions(xprof_native_reader *in)
{
	xprof_function function;

	if (xprof_json_peek(in->json) == '{') {
		xprof_packed_functions_read(in, add_row);
		return;
	}
	xprof_json_open(in->json, '[');
	for (uint32_t row = 0; xprof_native_next_place(in, &function); row++) {
		add_row(in, row, &function);
	}
}

static void write_functions(xprof_output *out, const xprof_profile *profile)
{
	if (out->is_compressed) {
		xprof_packed_functions_write(out, profile);
		return;
	}
	xprof_put_char(out, '[');
	for (uint32_t i = 0; i < profile->function_count; i++) {
		xprof_native_put_place(out, i, &profile->functions[i]);
	}
	xprof_put_char(out, ']');
}

const xprof_native_member xprof_native_functions = {
	.key = "functions", .read = read_functions, .write = write_functions, .is_required = true};

/* main() is known by its place, and a function of no other kind is plain PHP code. */
static bool is_listed(int kind)
{
	return kind != XPROF_KIND_MAIN && kind != XPROF_KIND_FUNCTION;
}

static void read_kinds(xprof_native_reader *in)
{
	xprof_text key;

	/* PHP writes an empty object so, if it has decoded it as an array. */
	if (xprof_json_accept(in->json, XPROF_TEXT("[]"))) {
		return;
	}
	for (xprof_json_open(in->json, '{'); xprof_json_next_member(in->json, &key);) {
		const int kind = xprof_text_position(key, xprof_kind_names, XPROF_KIND_COUNT);

		if (kind == XPROF_KIND_COUNT || !is_listed(kind)) {
			xprof_json_skip(in->json);
			continue;
		}
		for (xprof_json_open(in->json, '['); xprof_json_next_item(in->json);) {
			xprof_function *function =
				&in->profile->functions[xprof_json_integer(in->json, 0, in->profile->function_count - 1)];

			if (function->kind != XPROF_KIND_FUNCTION) {
				xprof_fail(in->error, "the function \"%s\" has two kinds", XPROF_QUOTE(function->name));
			}
			function->kind = (xprof_kind) kind;
		}
	}
}

static void write_kinds(xprof_output *out, const xprof_profile *profile)
{
	bool is_present[XPROF_KIND_COUNT] = {0};
	const char *separator = "";

	for (uint32_t i = 0; i < profile->function_count; i++) {
		is_present[profile->functions[i].kind] = true;
	}
	xprof_put_char(out, '{');
	for (int kind = 0; kind < XPROF_KIND_COUNT; kind++) {
		char before = '[';

		if (!is_present[kind] || !is_listed(kind)) {
			continue;
		}
		xprof_put_format(out, "%s\"%s\":", separator, xprof_kind_names[kind]);
		for (uint32_t i = 0; i < profile->function_count; i++) {
			if (profile->functions[i].kind == (xprof_kind) kind) {
				xprof_put_char(out, before);
				xprof_put_int(out, i);
				before = ',';
			}
		}
		xprof_put_char(out, ']');
		separator = ",";
	}
	xprof_put_char(out, '}');
}

const xprof_native_member xprof_native_kinds = {
	.key = "kinds", .read = read_kinds, .write = write_kinds, .continues_line = true, .infer = xprof_legacy_kinds};
