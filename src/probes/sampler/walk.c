#include "src/probes/sampler/walk.h"

#include "src/engine/delegation.h"
#include "src/engine/rules.h"
#include "src/engine/tasks.h"

/* The VM answers on entering a function, so the one that ran at the tick is at most this far out. */
#define MAX_FRAMES_ENTERED 2

#define FIRST_CAPACITY 64

static size_t count_frames(const zend_execute_data *frame)
{
	size_t count = 0;

	for (; frame; frame = frame->prev_execute_data) {
		count++;
	}
	return count;
}

static xprof_frame_mark mark_of(const zend_execute_data *frame)
{
	const zend_execute_data *caller = frame->prev_execute_data;
	bool has_site = caller && caller->func && ZEND_USER_CODE(caller->func->type);

	return (xprof_frame_mark){frame, frame->func, has_site ? caller->opline : NULL};
}

bool xprof_walk_start(xprof_walk *walk)
{
	const zend_execute_data *frame = EG(current_execute_data);

	walk->earlier_count = count_frames(frame);
	walk->earlier = xprof_store_alloc(xprof_recorder_store(), walk->earlier_count * sizeof(xprof_frame_mark));
	for (size_t i = walk->earlier_count; walk->earlier && frame; frame = frame->prev_execute_data) {
		walk->earlier[--i] = mark_of(frame);
	}
	return walk->earlier != NULL;
}

void xprof_walk_stop(xprof_walk *walk)
{
	xprof_store_return(xprof_recorder_store(), walk->frames, walk->capacity * sizeof(void *));
	xprof_store_return(xprof_recorder_store(), walk->kept, walk->kept_capacity * sizeof(xprof_walk_step));
	*walk = (xprof_walk){0};
}

static bool is_waiting(const zend_generator *generator)
{
	return generator && generator->node.parent && generator->execute_data;
}

bool xprof_walk_is_deeper_than(size_t frames)
{
	const zend_execute_data *frame = EG(current_execute_data);

	for (; frame && frames > 0; frames--) {
		for (const zend_generator *generator = xprof_delegation_start(frame); frames > 1 && is_waiting(generator);
			 generator = generator->node.parent) {
			frames--;
		}
		frame = frame->prev_execute_data;
	}
	return frame != NULL;
}

static bool table_has(const HashTable *functions, const zend_function *wanted)
{
	const zend_function *function;

	ZEND_HASH_FOREACH_PTR((HashTable *) functions, function) {
		if (function == wanted || ZEND_USER_CODE(function->type)) {
			return function == wanted;
		}
	}
	ZEND_HASH_FOREACH_END();
	return false;
}

static bool is_builtin(const zend_function *function)
{
	const zend_class_entry *class;

	if (table_has(EG(function_table), function)) {
		return true;
	}
	/* Both tables have PHP's own entries first. */
	ZEND_HASH_FOREACH_PTR(EG(class_table), class) {
		if (class->type != ZEND_INTERNAL_CLASS || table_has(&class->function_table, function)) {
			return class->type == ZEND_INTERNAL_CLASS;
		}
	}
	ZEND_HASH_FOREACH_END();
	return false;
}

static bool has_just_called(const zend_execute_data *frame)
{
	const zend_op_array *code = &frame->func->op_array;

	if (frame->opline <= code->opcodes || frame->opline >= code->opcodes + code->last) {
		return false;
	}
	int opcode = frame->opline[-1].opcode;
	return opcode == ZEND_DO_ICALL || opcode == ZEND_DO_FCALL || opcode == ZEND_DO_FCALL_BY_NAME;
}

/*
 * The function that ran at the tick, if it has returned since: one without a safe point of its own, or before 8.4 any
 * builtin. Its frame still lies just past the top of the VM's stack. The function itself may have been freed, so its
 * address is believed only if it is found elsewhere.
 */
static const zend_function *function_just_left(const zend_execute_data *caller, const void *frame_at_tick)
{
	const zend_execute_data *left = (const zend_execute_data *) EG(vm_stack_top);

	if (frame_at_tick != left || !caller || !caller->func || !ZEND_USER_CODE(caller->func->type)
		|| (const zval *) (left + 1) > EG(vm_stack_end) || left->prev_execute_data != caller
		|| (ZEND_CALL_INFO(left) & (ZEND_CALL_CLOSURE | ZEND_CALL_CODE))) {
		return NULL;
	}
	/* The VM answers right after a builtin, and only then is the long search worth it. */
	bool is_known = xprof_recorder_knows(left->func) || (has_just_called(caller) && is_builtin(left->func));
	return is_known ? left->func : NULL;
}

static const zend_execute_data *innermost_at_tick(const void *frame_at_tick)
{
	const zend_execute_data *frame = EG(current_execute_data);

	for (int entered = 0; frame && entered <= MAX_FRAMES_ENTERED; entered++, frame = frame->prev_execute_data) {
		if (frame == frame_at_tick) {
			return frame;
		}
	}
	return EG(current_execute_data);
}

/* Lists the frames, innermost first. False if memory ran out. */
static bool list_frames(xprof_walk *walk, const zend_execute_data *frame, size_t *count)
{
	const zend_execute_data *outer = xprof_tasks_followed() ? xprof_task_outer_frame() : NULL;

	for (*count = 0; frame && frame != outer; frame = frame->prev_execute_data) {
		if (UNEXPECTED(*count == walk->capacity)
			&& !XPROF_STORE_GROW(xprof_recorder_store(), walk->frames, walk->capacity, FIRST_CAPACITY)) {
			return false;
		}
		walk->frames[(*count)++] = frame;
	}
	return true;
}

static bool is_earlier(xprof_walk *walk, size_t depth, const zend_execute_data *frame)
{
	if (depth >= walk->earlier_count) {
		return false;
	}
	xprof_frame_mark now = mark_of(frame), then = walk->earlier[depth];
	if (now.frame != then.frame || now.function != then.function || now.call_site != then.call_site) {
		walk->earlier_count = depth;
	}
	return depth < walk->earlier_count;
}

static bool give_to_sample(const xprof_walk_step *step)
{
	const bool wants_more = step->is_main || xprof_sample_descend(step->code);

	if (wants_more && step->position.line) {
		xprof_sample_locate(step->code, step->position);
	}
	return wants_more;
}

static bool take_step(xprof_walk *walk, xprof_walk_step step)
{
	if (walk->keeps) {
		if (walk->kept_count == walk->kept_capacity
			&& !XPROF_STORE_GROW(xprof_recorder_store(), walk->kept, walk->kept_capacity, FIRST_CAPACITY)) {
			xprof_recorder_halt();
			return false;
		}
		walk->kept[walk->kept_count++] = step;
	}
	return give_to_sample(&step);
}

static bool descend(xprof_walk *walk, xprof_code code)
{
	return take_step(walk, (xprof_walk_step){.code = code});
}

static bool descend_at(xprof_walk *walk, const zend_function *function, xprof_position position)
{
	return take_step(walk, (xprof_walk_step){xprof_code_of_function(function), position, false});
}

static bool locate_main(xprof_walk *walk, const zend_execute_data *frame, const xprof_tick_place *tick)
{
	const xprof_position position = frame->func ? xprof_position_of_frame(frame, tick) : (xprof_position){0};

	return !position.line || take_step(walk, (xprof_walk_step){xprof_code_of_function(frame->func), position, true});
}

static bool descend_through_call(xprof_walk *walk, const zend_execute_data *frame, const xprof_tick_place *tick)
{
	const xprof_symbol named = xprof_rules_apply_to(frame) ? xprof_rules_inspect(frame) : XPROF_NO_FRAME;

	return descend_at(walk, frame->func, xprof_position_of_frame(frame, tick))
		&& (!named || descend(walk, xprof_code_of_symbol(named)));
}

static bool descend_into(xprof_walk *walk, const zend_execute_data *frame, const xprof_tick_place *tick)
{
	bool wants_more = !frame->func || descend_through_call(walk, frame, tick);

	for (const zend_generator *generator = xprof_delegation_start(frame); wants_more && is_waiting(generator);
		 generator = generator->node.parent) {
		wants_more = descend_through_call(walk, generator->execute_data, tick);
	}
	return wants_more;
}

static bool descend_to_collector(xprof_walk *walk, const zend_execute_data *caller)
{
	return !walk->collecting || caller != walk->collector_caller || descend(walk, xprof_code_of_collector());
}

void xprof_walk_repeat(const xprof_walk *walk)
{
	for (size_t i = 0; i < walk->kept_count && give_to_sample(&walk->kept[i]); i++) {
	}
}

void xprof_walk_stack(xprof_walk *walk, const xprof_tick_place *tick, bool keep)
{
	const zend_execute_data *innermost = innermost_at_tick(tick->frame);
	size_t count;

	walk->keeps = keep;
	walk->kept_count = keep ? 0 : walk->kept_count;
	if (!list_frames(walk, innermost, &count)) {
		xprof_recorder_halt();
		return;
	}
	bool wants_more = descend_to_collector(walk, NULL);
	for (size_t depth = 0; wants_more && depth < count; depth++) {
		const zend_execute_data *frame = walk->frames[count - 1 - depth];

		wants_more = is_earlier(walk, depth, frame) ? locate_main(walk, frame, tick) : descend_into(walk, frame, tick);
		wants_more = wants_more && descend_to_collector(walk, frame);
	}
	const zend_function *left = wants_more ? function_just_left(innermost, tick->frame) : NULL;
	if (left) {
		descend_at(walk, left, xprof_position_of_returned(left, tick));
	}
	/* A function without a safe point is only ever found open when it was entered after the tick. */
	const zend_execute_data *entered = EG(current_execute_data);
	if (wants_more && entered != innermost && entered->func) {
		xprof_sample_name(xprof_code_of_function(entered->func));
	}
}
