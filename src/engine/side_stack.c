#include "src/engine/side_stack.h"

#include "src/engine/bailout.h"
#include "src/engine/context.h"
#include "src/platform/stack.h"

/* The proxies' share of each side stack follows the size of the program's own, within these bounds. */
#define MIN_SHARE_BYTES ((size_t) 256 << 10)
#define MAX_SHARE_BYTES ((size_t) 2 << 20)

/* The shares of all side stacks together. It also bounds their number, as a process has only so many mappings. */
#define MAX_TOTAL_BYTES ((size_t) 512 << 20)

typedef struct side_stack side_stack;

struct side_stack {
	xprof_stack stack;
	size_t share_bytes;
	side_stack *next;
	side_stack **link; /* what points here */
};

typedef struct {
	void (*execute)(zend_execute_data *);
	zend_execute_data *call;
	volatile bool bailed_out;
} job;

ZEND_TLS struct {
	side_stack *all;
	side_stack *spare; /* one is kept, as a loop that stands right at the floor comes back for it on every call */
	size_t total_bytes;
} stacks;

static void destroy(side_stack *side)
{
	*side->link = side->next;
	if (side->next) {
		side->next->link = side->link;
	}
	stacks.total_bytes -= side->share_bytes;
	xprof_stack_unmap(&side->stack);
	free(side);
}

static side_stack *acquire(size_t program_bytes)
{
	size_t share_bytes = MAX(MIN_SHARE_BYTES, MIN(program_bytes, MAX_SHARE_BYTES));
	size_t bytes = share_bytes + program_bytes + xprof_stack_check_reserve_bytes();
	side_stack *side = stacks.spare;

	if (side && side->share_bytes == share_bytes && side->stack.bytes >= bytes) {
		stacks.spare = NULL;
		return side;
	}
	side = stacks.total_bytes + share_bytes <= MAX_TOTAL_BYTES ? malloc(sizeof(side_stack)) : NULL;
	if (!side || !xprof_stack_map(&side->stack, bytes)) {
		free(side);
		return NULL;
	}
	side->share_bytes = share_bytes;
	stacks.total_bytes += share_bytes;
	side->link = &stacks.all;
	side->next = stacks.all;
	if (stacks.all) {
		stacks.all->link = &side->next;
	}
	stacks.all = side;
	return side;
}

static void release(side_stack *side)
{
	if (stacks.spare) {
		destroy(stacks.spare);
	}
	stacks.spare = side;
}

/* A fortified longjmp refuses to cross stacks, so a bailout is caught here and raised again on the other side. */
static void run_job(void *argument)
{
	job *work = argument;

	XPROF_CATCH_BAILOUT(work->bailed_out, work->execute(work->call));
}

bool xprof_side_stack_run(void (*execute)(zend_execute_data *), zend_execute_data *call)
{
	side_stack *side = acquire(xprof_context_now->stack_bytes);

	if (!side) {
		return false;
	}
	job work = {execute, call, false};
	char *top = side->stack.bottom + side->stack.bytes;
	uintptr_t old_floor = xprof_stack_floor;
	xprof_stack_check old_check = xprof_stack_check_get();

	xprof_stack_floor = (uintptr_t) top - side->share_bytes;
	if (old_check.limit) {
		xprof_stack_check_set((xprof_stack_check){top, side->stack.bottom + xprof_stack_check_reserve_bytes()});
	}
	xprof_context_now->side_stacks++;
	xprof_stack_call(&side->stack, run_job, &work);
	xprof_context_now->side_stacks--;
	xprof_stack_check_set(old_check);
	xprof_stack_floor = old_floor;
	release(side);

	if (work.bailed_out) {
		zend_bailout();
	}
	return true;
}

void xprof_side_stacks_end_request(void)
{
	for (side_stack *side = stacks.all, *next; side; side = next) {
		next = side->next;
		destroy(side);
	}
	stacks.spare = NULL;
}
