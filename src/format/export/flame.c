#include "src/format/export/flame.h"

#include "src/format/escape.h"

static void name_functions(xprof_flame *flame, const char *specials, xprof_arena *arena)
{
	const xprof_profile *profile = flame->profile;
	xprof_buffer scratch = {0};
	char root[32];

	snprintf(root, sizeof(root), XPROF_MAIN_NAME "[%s]", xprof_stacks_kind(profile));
	for (uint32_t i = 0; i < profile->function_count && !arena->failed; i++) {
		const bool is_marked = i == XPROF_MAIN && !xprof_stacks_are_exact(profile);
		const xprof_text name =
			xprof_escape(&scratch, is_marked ? xprof_text_of(root) : profile->functions[i].name, specials);

		arena->failed |= scratch.failed;
		char *copy = XPROF_ARENA_ARRAY(arena, name.length, char);

		flame->names[i] = (xprof_text){copy ? memcpy(copy, name.bytes, name.length) : NULL, name.length};
	}
	xprof_buffer_free(&scratch);
}

bool xprof_flame_prepare(xprof_flame *flame, const xprof_profile *profile, const char *specials, xprof_arena *arena)
{
	*flame = (xprof_flame){.profile = profile, .columns = xprof_columns_of(profile)};
	flame->stacks = xprof_stacks_of(profile, arena);
	flame->self = xprof_stacks_self(flame->stacks, profile, arena);
	flame->depths = xprof_stacks_depths(flame->stacks, arena);
	flame->path = XPROF_ARENA_ARRAY(arena, flame->stacks.count, uint32_t);
	flame->names = XPROF_ARENA_ARRAY(arena, profile->function_count, xprof_text);
	name_functions(flame, specials, arena);
	return !arena->failed;
}

uint32_t xprof_flame_trace(const xprof_flame *flame, uint32_t node)
{
	uint32_t depth = flame->depths[node] + 1;

	for (uint32_t i = depth; i-- > 0; node = flame->stacks.nodes[node].parent) {
		flame->path[i] = node;
	}
	return depth;
}
