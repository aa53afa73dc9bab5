#include "src/xhprof/samples.h"

#include "Zend/zend_smart_str.h"
#include "src/engine/headroom.h"
#include "src/profile/stacks.h"

typedef struct {
	const xprof_profile *profile;
	zend_long depth;
	uint32_t *path;             /* scratch space for the nodes from a leaf outwards */
	const uint32_t *recursions; /* by node */
	zend_string **stacks;       /* by node, once made, so that equal stacks share their string */
} stack_maker;

static zend_string *make_stack(const stack_maker *maker, uint32_t leaf)
{
	const xprof_tree_node *nodes = maker->profile->nodes;
	smart_str stack = {0};
	uint32_t length = 0;

	for (uint32_t node = leaf; node != XPROF_NONE && (zend_long) length < maker->depth; node = nodes[node].parent) {
		maker->path[length++] = node;
	}
	for (uint32_t i = length; i-- > 0;) {
		const xprof_text name = maker->profile->functions[nodes[maker->path[i]].function].name;
		const uint32_t recursion = maker->recursions[maker->path[i]];

		smart_str_appendl(&stack, name.bytes, name.length);
		if (recursion) {
			smart_str_append_printf(&stack, "@%u", recursion);
		}
		smart_str_appends(&stack, i > 0 ? "==>" : "");
	}
	return smart_str_extract(&stack);
}

static void add_sample(const stack_maker *maker, const xprof_sample *sample, int64_t interval_ns, zval *array)
{
	zend_string **stack = &maker->stacks[sample->node];

	*stack = *stack ? *stack : make_stack(maker, sample->node);
	/* One reading of the stack stands for every tick that passed while a builtin ran. */
	for (int64_t at_ns = sample->at_ns - sample->wall_ns + interval_ns; at_ns <= sample->at_ns; at_ns += interval_ns) {
		int64_t at_us = maker->profile->meta.started_at_us + at_ns / 1000;
		char key[32];

		at_us -= at_us % (interval_ns / 1000);
		snprintf(key, sizeof(key), "%" PRId64 ".%06d", at_us / 1000000, (int) (at_us % 1000000));
		add_assoc_str(array, key, zend_string_copy(*stack));
	}
}

bool xprof_xhprof_samples(const xprof_profile *profile, zend_long depth, zval *array)
{
	const xprof_costs *total = &profile->edges[XPROF_MAIN].costs;
	xprof_arena arena = {0};
	const xprof_stacks stacks = xprof_stacks_of(profile, &arena);
	const stack_maker maker = {
		.profile = profile,
		.depth = MAX(depth, 1),
		.path = XPROF_ARENA_ARRAY(&arena, stacks.count, uint32_t),
		.recursions = xprof_stacks_nesting(stacks, NULL, profile->function_count, &arena),
		.stacks = XPROF_ARENA_ARRAY(&arena, stacks.count, zend_string *),
	};
	xprof_headroom headroom = xprof_headroom_begin();

	array_init(array);
	for (uint32_t i = 0; !arena.failed && i < profile->sample_count; i++) {
		add_sample(&maker, &profile->samples[i], total->of[XPROF_WT] / total->of[XPROF_CT], array);
	}
	for (uint32_t i = 0; !arena.failed && i < profile->node_count; i++) {
		if (maker.stacks[i]) {
			zend_string_release(maker.stacks[i]);
		}
	}
	xprof_headroom_end(headroom);
	return xprof_arena_free(&arena);
}
