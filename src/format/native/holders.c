/* The native file's `holders`. A row is: parent, kind, step, owner, type, also, bytes, objects, values, allocator. */

#include "src/format/native/member.h"
#include "src/format/native/table.h"
#include "src/profile/check.h"
#include "src/profile/holders.h"

typedef struct {
	int64_t bytes; /* what its children have left of its figures */
	int64_t objects;
	uint32_t depth;
} room;

/* A kind from a later version is shown as a plain holder. */
static xprof_holder_kind kind_named(xprof_text name)
{
	const int kind = xprof_text_position(name, xprof_holder_kind_names, XPROF_HOLDER_KIND_COUNT);

	return kind < XPROF_HOLDER_KIND_COUNT ? kind : XPROF_HOLDER_VARIABLE;
}

static bool read_row(xprof_native_reader *in, uint32_t row, xprof_buffer *more, xprof_holder *holder)
{
	holder->parent = (uint32_t) xprof_native_number_cell(in, -1, (int64_t) row - 1);
	holder->kind = kind_named(xprof_native_text_cell(in, &in->first));
	holder->step = xprof_native_text_cell(in, &in->first);
	holder->owner = xprof_native_text_cell(in, &in->second);
	holder->type = xprof_native_text_cell(in, &more[0]);
	holder->also = xprof_native_text_cell(in, &more[1]);
	holder->bytes = xprof_native_number_cell(in, 1, XPROF_MAX_TALLY);
	holder->objects = xprof_native_number_cell(in, 0, XPROF_MAX_TALLY);
	holder->values = xprof_native_number_cell(in, 0, XPROF_MAX_TALLY);
	holder->allocator = (uint32_t) xprof_native_number_cell(in, -1, (int64_t) in->profile->node_count - 1);
	return xprof_native_end_row(in);
}

static void check_nesting(const xprof_holders *holders, room *rooms, xprof_error *error)
{
	room top = {XPROF_MAX_TALLY, XPROF_MAX_TALLY, 0};

	for (uint32_t i = 0; i < holders->count && !xprof_failed(error); i++) {
		const xprof_holder *holder = &holders->items[i];
		room *above = holder->parent == XPROF_NONE ? &top : &rooms[holder->parent];

		rooms[i] = (room){holder->bytes, holder->objects, above->depth + 1};
		above->bytes -= holder->bytes;
		above->objects -= holder->objects;
		if (above->bytes < 0 || above->objects < 0) {
			xprof_fail(error, "holder %u and those beside it have more than there is to hold", i);
		} else if (rooms[i].depth > XPROF_MAX_HOLDER_DEPTH) {
			xprof_fail(error, "holder %u is more than %d deep", i, XPROF_MAX_HOLDER_DEPTH);
		}
	}
}

static void read_holders(xprof_native_reader *in)
{
	xprof_profile *profile = in->profile;
	xprof_buffer more[2] = {0};
	xprof_holder holder;

	xprof_json_open(in->json, '[');
	for (uint32_t row = 0; xprof_native_next_row(in) && read_row(in, row, more, &holder); row++) {
		const uint32_t index = xprof_holders_add(&profile->holders, &holder);

		profile->failed |= index == XPROF_NONE;
		if (index != row && !profile->failed) {
			xprof_fail(in->error, "the holder \"%s\" is listed twice", XPROF_QUOTE(holder.step));
		}
	}
	xprof_buffer_free(&more[0]);
	xprof_buffer_free(&more[1]);
	if (!xprof_holders_count(profile) || xprof_failed(in->error)) {
		return;
	}
	room *rooms = calloc(profile->holders->count, sizeof(room));

	profile->failed |= !rooms;
	if (!(profile->meta.flags & XPROF_FLAG_HOLDERS)) {
		xprof_fail(in->error, "it has holders, but its flags say that none were recorded");
	} else if (rooms) {
		check_nesting(profile->holders, rooms, in->error);
	}
	free(rooms);
}

static void write_holders(xprof_output *out, const xprof_profile *profile)
{
	xprof_put_char(out, '[');
	for (uint32_t i = 0; i < profile->holders->count; i++) {
		const xprof_holder *holder = &profile->holders->items[i];
		const xprof_text texts[] = {holder->step, holder->owner, holder->type, holder->also};

		xprof_native_open_row(out, i);
		xprof_put_format(
			out, "%lld,\"%s\"", (long long) xprof_native_index(holder->parent), xprof_holder_kind_names[holder->kind]);
		for (size_t text = 0; text < XPROF_COUNT_OF(texts); text++) {
			xprof_put_char(out, ',');
			xprof_native_put_text(out, texts[text]);
		}
		xprof_put_format(out, ",%lld,%lld,%lld,%lld]", (long long) holder->bytes, (long long) holder->objects,
			(long long) holder->values, (long long) xprof_native_index(xprof_holder_allocator(profile, holder)));
	}
	xprof_put_char(out, ']');
}

static bool has_holders(const xprof_profile *profile)
{
	return xprof_holders_count(profile) > 0;
}

const xprof_native_member xprof_native_holders = {
	.key = "holders", .read = read_holders, .write = write_holders, .is_in = has_holders};
