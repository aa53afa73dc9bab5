#include "src/format/export/flame.h"

#include "src/format/escape.h"

static bool name_functions(xprof_flame *flame, const char *specials)
{
	const xprof_profile *profile = flame->profile;
	xprof_buffer scratch = {0};
	char root[32];
	bool done = true;

	snprintf(root, sizeof(root), XPROF_MAIN_NAME "[%s]", xprof_stacks_kind(profile));
	for (uint32_t i = 0; done && i < profile->function_count; i++) {
		bool is_marked = i == XPROF_MAIN && !xprof_stacks_are_exact(profile);
		xprof_text name = is_marked ? xprof_text_of(root) : profile->functions[i].name;

		done = xprof_text_set(&flame->names[i], xprof_escape(&scratch, name, specials)) && !scratch.failed;
	}
	xprof_buffer_free(&scratch);
	return done;
}

bool xprof_flame_prepare(xprof_flame *flame, const xprof_profile *profile, const char *specials)
{
	*flame = (xprof_flame){.profile = profile, .columns = xprof_columns_of(profile)};
	if (!xprof_stacks_get(&flame->stacks, profile)) {
		return false;
	}
	flame->self = xprof_stacks_self(&flame->stacks, profile);
	flame->depths = calloc(flame->stacks.count, sizeof(uint32_t));
	flame->path = calloc(flame->stacks.count, sizeof(uint32_t));
	flame->names = calloc(profile->function_count, sizeof(xprof_text));
	if (!flame->self || !flame->depths || !flame->path || !flame->names) {
		return false;
	}
	for (uint32_t i = 0; i < flame->stacks.count; i++) {
		flame->depths[i] = i == XPROF_MAIN ? 1 : flame->depths[flame->stacks.nodes[i].parent] + 1;
	}
	return name_functions(flame, specials);
}

void xprof_flame_free(xprof_flame *flame)
{
	for (uint32_t i = 0; flame->names && i < flame->profile->function_count; i++) {
		xprof_text_free(&flame->names[i]);
	}
	xprof_stacks_free(&flame->stacks);
	free(flame->self);
	free(flame->depths);
	free(flame->path);
	free(flame->names);
}

uint32_t xprof_flame_trace(const xprof_flame *flame, uint32_t node)
{
	uint32_t depth = flame->depths[node];

	for (uint32_t i = depth; i-- > 0; node = flame->stacks.nodes[node].parent) {
		flame->path[i] = node;
	}
	return depth;
}
