#include "src/engine/delegation.h"

#include "src/engine/code.h"
#include "src/engine/rules.h"

/*
 * In PHP's terms a generator's `parent` is the one that it waits for, and its children wait for it.
 *
 * Each generator that the recorder has a place for is marked with the number of the chain that it was seen in. Until it
 * comes to another `yield from`, the way to it from that chain's start cannot change. Object ids are used again, but a
 * new generator loses the mark when it first waits.
 */
ZEND_TLS struct {
	xprof_table marks; /* by object id: the chain's number times two, plus IS_START */
	uint64_t last_number;

	/* The latest resume, which most often comes again. It holds until any generator comes to a `yield from`. */
	const zend_generator *start;
	const zend_generator *running;
	uint32_t waiting; /* the id of the one that waits for `running` */
} chains;

#define IS_START 1

static uint64_t mark_of(const zend_generator *generator)
{
	const xprof_slot *slot = xprof_table_find(&chains.marks, generator->std.handle);

	return slot ? slot->value : 0;
}

static void set_mark(const zend_generator *generator, uint64_t mark)
{
	xprof_slot *slot = xprof_table_find(&chains.marks, generator->std.handle);

	if (slot) {
		slot->value = mark;
	} else if (!xprof_store_add_word(xprof_recorder_store(), &chains.marks, generator->std.handle, mark)) {
		xprof_recorder_halt();
	}
}

/* The innermost generator of the chain that has a place, or NULL. Where several wait for one, it gives up. */
static const zend_generator *innermost_known(const zend_generator *start, const zend_generator *running, uint64_t chain)
{
	for (const zend_generator *generator = running; generator != start && generator->node.children == 1;) {
		generator = generator->node.child.single;
		if (mark_of(generator) >> 1 == chain) {
			return generator;
		}
	}
	return NULL;
}

static zend_never_inline void open_chain(const zend_generator *start, const zend_generator *running)
{
	const uint64_t mark = mark_of(start);
	const zend_generator *known = mark & IS_START ? innermost_known(start, running, mark >> 1) : NULL;
	const uint64_t chain = known ? mark >> 1 : ++chains.last_number;

	chains.start = known && known->node.parent == running ? start : NULL;
	chains.running = running;
	chains.waiting = known ? known->std.handle : 0;
	xprof_recorder_open_chain(chains.waiting);
	for (const zend_generator *generator = known ? known->node.parent : start;
		 generator && generator != running && generator->execute_data && xprof_recorder_is_tracing();
		 generator = generator->node.parent) {
		xprof_recorder_extend_chain(generator->std.handle, xprof_code_of_function(generator->execute_data->func));
		if (xprof_rules_apply_to(generator->execute_data)) {
			const xprof_symbol named = xprof_rules_inspect(generator->execute_data);

			xprof_recorder_extend_chain(generator->std.handle, xprof_code_of_symbol(named));
		}
		set_mark(generator, chain << 1 | (generator == start ? IS_START : 0));
	}
}

void xprof_delegation_open(const zend_execute_data *frame)
{
	const zend_generator *start = (const zend_generator *) Z_OBJ(frame->prev_execute_data->This);
	const zend_generator *running = (const zend_generator *) frame->return_value;

	if (EXPECTED(start == chains.start && running == chains.running)) {
		xprof_recorder_open_chain(chains.waiting);
	} else {
		open_chain(start, running);
	}
	xprof_recorder_open_in_chain(xprof_code_of_function(frame->func));
}

void xprof_delegation_begins(const zend_generator *generator)
{
	xprof_slot *slot = xprof_table_find(&chains.marks, generator->std.handle);

	chains.start = NULL;
	if (slot) {
		xprof_table_remove(&chains.marks, slot);
	}
}

void xprof_delegation_forget(void)
{
	chains.start = NULL;
	if (chains.marks.slots) {
		xprof_store_free_table(xprof_recorder_store(), &chains.marks);
	}
}
