/*
 * Puts the generators that wait in a `yield from` on the stack, between the consumer and the one that runs.
 *
 * The VM resumes only the innermost generator of such a chain. The recorder remembers where each of the others stood,
 * so a resume tells it only of those that are new, and takes constant time however long the chain is.
 */

#ifndef XPROF_ENGINE_DELEGATION_H
#define XPROF_ENGINE_DELEGATION_H

#include "php_xprof.h"

#include "Zend/zend_generators.h"

/* If this frame stands in for a chain, the generator at its start, which the consumer has; else NULL. */
static zend_always_inline const zend_generator *xprof_delegation_start(const zend_execute_data *frame)
{
	return frame && !frame->func && Z_TYPE(frame->This) == IS_OBJECT && Z_OBJCE(frame->This) == zend_ce_generator
		? (const zend_generator *) Z_OBJ(frame->This)
		: NULL;
}

/* Opens the frames from the chain's start down to this one, which is about to run. */
void xprof_delegation_open(const zend_execute_data *frame);

/* The generator has just come to a `yield from`. */
void xprof_delegation_begins(const zend_generator *generator);

/* When a recording ends, or generators may have run unseen. */
void xprof_delegation_forget(void);

#endif
