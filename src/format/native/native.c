/* The native file as a whole. Its members may come in any order, and unknown ones are passed over. */

#include "src/format/native/native.h"

#include "src/format/format.h"
#include "src/format/native/legacy.h"
#include "src/format/native/member.h"
#include "src/profile/check.h"
#include "src/profile/stacks.h"

/* In the order in which they are written and read. Each is the xprof_native_member of its name. */
#define MEMBERS(MEMBER) \
	MEMBER(version) \
	MEMBER(meta) \
	MEMBER(metrics) \
	MEMBER(functions) \
	MEMBER(edges) \
	MEMBER(shortened) \
	MEMBER(nodes) \
	MEMBER(samples) \
	MEMBER(kinds) \
	MEMBER(sources) \
	MEMBER(lines) \
	MEMBER(places) \
	MEMBER(backtraces) \
	MEMBER(repeats) \
	MEMBER(timeline) \
	MEMBER(holders)

#define DECLARE(name) extern const xprof_native_member xprof_native_##name;
#define ADDRESS(name) &xprof_native_##name,

MEMBERS(DECLARE)

static const xprof_native_member *const members[] = {MEMBERS(ADDRESS)};

#define MEMBER_COUNT (sizeof(members) / sizeof(const xprof_native_member *))

static void read_version(xprof_native_reader *in)
{
	int64_t version = xprof_json_integer(in->json, 1, INT32_MAX);

	if (version > XPROF_NATIVE_VERSION) {
		xprof_fail(in->error, "it has version %d of the format, and this xprof reads up to version %d; upgrade xprof",
			(int) version, XPROF_NATIVE_VERSION);
	}
}

static void write_version(xprof_output *out, const xprof_profile *profile)
{
	xprof_put_int(out, out->is_compressed ? XPROF_NATIVE_VERSION : 1);
}

const xprof_native_member xprof_native_version = {
	.key = "version", .read = read_version, .write = write_version, .is_required = true, .continues_line = true};

void xprof_write_native(xprof_output *out, const xprof_profile *profile, const xprof_export *options)
{
	xprof_put_string(out, "{\"format\":\"xprof\"");
	for (size_t i = 0; i < MEMBER_COUNT; i++) {
		if (!members[i]->is_in || members[i]->is_in(profile)) {
			xprof_put_format(out, ",%s\"%s\":", members[i]->continues_line ? "" : "\n", members[i]->key);
			members[i]->write(out, profile);
		}
	}
	xprof_put_string(out, "}\n");
}

static bool edges_need(const xprof_native_reader *in, const xprof_native_member *member)
{
	return member->is_required || member == &xprof_native_meta || member == &xprof_native_kinds
		|| (member == &xprof_native_nodes && in->edges_follow_from_nodes);
}

static void read_member(xprof_native_reader *in, const xprof_native_member *member, bool edges_only)
{
	if (edges_only && !edges_need(in, member)) {
		xprof_json_skip_unchecked(in->json);
	} else {
		member->read(in);
	}
}

/* Reads each member at once if its turn has come, as in the files that xprof writes, and comes back for the others. */
static void read_members(xprof_native_reader *in, bool edges_only)
{
	const char *places[MEMBER_COUNT] = {0};
	xprof_json *json = in->json;
	size_t turn = 0;
	xprof_text key;

	for (xprof_json_open(json, '{'); xprof_json_next_member(json, &key);) {
		size_t i = 0;

		while (i < MEMBER_COUNT && !xprof_text_is(key, members[i]->key)) {
			i++;
		}
		if (i == MEMBER_COUNT) {
			xprof_json_skip(json);
			continue;
		}
		if (places[i]) {
			xprof_fail(in->error, "it has \"%s\" twice", members[i]->key);
		}
		places[i] = json->at;
		if (i == turn) {
			read_member(in, members[turn++], edges_only);
		} else {
			xprof_json_skip(json);
		}
	}
	const char *end = json->at;
	for (; turn < MEMBER_COUNT; turn++) {
		if (places[turn]) {
			xprof_json_seek(json, places[turn]);
			read_member(in, members[turn], edges_only);
		} else if (members[turn]->is_required) {
			xprof_fail(in->error, "it lacks \"%s\"", members[turn]->key);
		} else if (members[turn]->infer) {
			members[turn]->infer(in->profile);
		}
	}
	xprof_json_seek(json, end);
}

static bool begin(xprof_native_reader *in, xprof_json *json)
{
	*in = (xprof_native_reader){.json = json, .error = json->error, .profile = xprof_profile_new(0)};
	return in->profile || xprof_fail(json->error, XPROF_NO_MEMORY);
}

static xprof_profile *finish(xprof_native_reader *in)
{
	xprof_buffer_free(&in->first);
	xprof_buffer_free(&in->second);
	xprof_buffer_free(&in->packed);
	return xprof_profile_unless_failed(in->profile, in->error);
}

static void add_edges_of_nodes(xprof_profile *profile, xprof_error *error)
{
	if (!xprof_stacks_are_exact(profile)) {
		xprof_fail(error, "there are no edges");
	} else if (xprof_check_nodes(profile, error)) {
		xprof_stacks_add_edges(profile);
	}
}

xprof_profile *xprof_native_read(xprof_json *json, bool edges_only)
{
	xprof_native_reader in;

	if (!begin(&in, json)) {
		return NULL;
	}
	read_members(&in, edges_only);
	if (in.edges_follow_from_nodes && !xprof_failed(in.error)) {
		add_edges_of_nodes(in.profile, in.error);
	}
	if (edges_only) {
		xprof_profile_drop_tree(in.profile);
	}
	if (!in.has_duration) {
		xprof_legacy_duration(in.profile);
	}
	if (!xprof_failed(in.error) && !in.profile->failed) {
		(in.edges_follow_from_nodes ? xprof_check_samples : xprof_check_profile)(in.profile, in.error);
	}
	return finish(&in);
}

static bool next_member_is(xprof_json *json, const char *name)
{
	xprof_text key;

	return xprof_json_next_member(json, &key) && xprof_text_is(key, name);
}

xprof_profile *xprof_native_read_header(xprof_json *json, bool with_objects, const char **stacks)
{
	xprof_native_reader in;

	if (!xprof_json_accept(json, XPROF_TEXT("{"))) {
		return NULL;
	}
	json->is_first = true;
	if (!next_member_is(json, "format") || !xprof_json_accept(json, XPROF_TEXT("\"xprof\"")) || !begin(&in, json)) {
		return NULL;
	}
	size_t turn = 0;
	in.skips_objects = !with_objects;
	while (members[turn] != &xprof_native_functions && next_member_is(json, members[turn]->key)) {
		members[turn++]->read(&in);
	}
	*stacks = in.stacks;
	xprof_profile *profile = finish(&in);

	if (members[turn] == &xprof_native_functions && in.stacks && in.has_duration) {
		return profile;
	}
	xprof_profile_free(profile);
	return NULL;
}
