/*
 * Under the proxy hook part of the cost is the VM's, which leaves its loop for each call. So the VM itself makes the
 * calls, from a few opcodes that are written out here: compiling any would change the program's heap.
 *
 * Under the observer, or where another extension would see those calls, the observer's handlers are called directly.
 */

#include "src/engine/trial.h"

#include "Zend/zend_vm.h"
#include "src/engine/context.h"
#include "src/engine/observer.h"
#include "src/engine/proxy.h"
#include "src/platform/signal_mask.h"
#include "src/platform/stack.h"

#define CALLS 32
#define FRAME_BYTES (ZEND_CALL_FRAME_SLOT * sizeof(zval))

/* What the trial changes, to be put back. */
typedef struct {
	zend_vm_stack vm_stack;
	zval *vm_stack_top;
	zval *vm_stack_end;
	zend_object *exception;
	xprof_stack_check stack_check;
	uintptr_t stack_floor;
	bool unclean_shutdown;
} vm_state;

typedef struct {
	zend_function caller;
	zend_function callees[2];       /* a function and a builtin */
	zend_op opcodes[CALLS * 2 + 1]; /* the last is also the callee's */
	zval null;
	void *cache[2];
	zval stack[ZEND_VM_STACK_HEADER_SLOTS + ZEND_CALL_FRAME_SLOT * 3];

	bool uses_vm;
	vm_state saved;
	void (*execute)(zend_execute_data *call);
	void (*execute_builtin)(zend_execute_data *call, zval *result);
	void (*on_interrupt)(zend_execute_data *call);
	bool was_interrupted;
	xprof_signal_mask signals;
} trial_state;

ZEND_TLS trial_state *trial;

static ZEND_NAMED_FUNCTION(do_nothing)
{
}

static void write_function(zend_op_array *function, zend_op *opcodes)
{
	function->type = ZEND_USER_FUNCTION;
	function->function_name = function->filename = ZSTR_KNOWN(ZEND_STR_UNKNOWN);
	function->opcodes = opcodes;
	function->literals = &trial->null;
	/* PHP 8.1 wants a pointer to a pointer to the cache, so that starts with its own address. */
	ZEND_MAP_PTR_INIT(function->run_time_cache, (void *) trial->cache);
}

static void write_code(void)
{
	zend_op *last = &trial->opcodes[XPROF_COUNT_OF(trial->opcodes) - 1];

	trial->cache[0] = (void *) trial->cache;
	ZVAL_NULL(&trial->null);
	write_function(&trial->caller.op_array, trial->opcodes);
	write_function(&trial->callees[false].op_array, last);
	trial->callees[true].type = ZEND_INTERNAL_FUNCTION;
	trial->callees[true].internal_function.function_name = ZSTR_KNOWN(ZEND_STR_UNKNOWN);
	trial->callees[true].internal_function.handler = do_nothing;

	trial->opcodes[0] = (zend_op){
		.opcode = ZEND_INIT_FCALL, .op1.num = FRAME_BYTES, .op2_type = IS_CONST, .result.num = sizeof(void *)};
	trial->opcodes[1] = (zend_op){.opcode = ZEND_DO_FCALL};
	*last = (zend_op){.opcode = ZEND_RETURN, .op1_type = IS_CONST};
	ZEND_PASS_TWO_UPDATE_CONSTANT(&trial->caller.op_array, last, last->op1);
	zend_vm_set_opcode_handler(&trial->opcodes[0]);
	zend_vm_set_opcode_handler(&trial->opcodes[1]);
	zend_vm_set_opcode_handler(last);
	for (zend_op *opcode = &trial->opcodes[2]; opcode < last; opcode++) {
		*opcode = opcode[-2];
	}
}

static vm_state swap_state(vm_state state)
{
	const vm_state old = {EG(vm_stack), EG(vm_stack_top), EG(vm_stack_end), EG(exception), xprof_stack_check_get(),
		xprof_stack_floor, CG(unclean_shutdown)};

	EG(vm_stack) = state.vm_stack;
	EG(vm_stack_top) = state.vm_stack_top;
	EG(vm_stack_end) = state.vm_stack_end;
	EG(exception) = state.exception;
	xprof_stack_check_set(state.stack_check);
	xprof_stack_floor = state.stack_floor;
	CG(unclean_shutdown) = state.unclean_shutdown;
	return old;
}

/* Another thread has raised the interrupt. It is for the program's next safe point. */
static void put_off_interrupt(zend_execute_data *call)
{
	trial->was_interrupted = true;
}

static bool vm_is_ours(void)
{
	return XPROF_CAN_SWITCH_STACK && xprof_proxy_is_alone() && !ZEND_OBSERVER_ENABLED
		&& !zend_get_user_opcode_handler(ZEND_INIT_FCALL) && !zend_get_user_opcode_handler(ZEND_DO_FCALL)
		&& !zend_get_user_opcode_handler(ZEND_RETURN);
}

static bool begin(void)
{
	trial = calloc(1, sizeof(trial_state));
	if (!trial) {
		return false;
	}
	write_code();
	trial->uses_vm = vm_is_ours();
	if (trial->uses_vm) {
		/* A timeout must not end the script from in here. */
		xprof_signals_block(&trial->signals);
		trial->was_interrupted = xprof_vm_interrupt_take(&EG(vm_interrupt));
		trial->on_interrupt = zend_interrupt_function;
		zend_interrupt_function = put_off_interrupt;
		trial->execute = zend_execute_ex;
		trial->execute_builtin = zend_execute_internal;
	}
	trial->saved = swap_state((vm_state){
		.vm_stack = (zend_vm_stack) trial->stack,
		.vm_stack_top = trial->stack + ZEND_VM_STACK_HEADER_SLOTS,
		.vm_stack_end = trial->stack + XPROF_COUNT_OF(trial->stack),
	});
	return true;
}

static void end(void)
{
	swap_state(trial->saved);
	if (trial->uses_vm) {
		zend_execute_ex = trial->execute;
		zend_execute_internal = trial->execute_builtin;
		zend_interrupt_function = trial->on_interrupt;
		if (trial->was_interrupted) {
			xprof_vm_interrupt_raise(&EG(vm_interrupt));
		}
		xprof_signals_unblock(&trial->signals);
	}
	free(trial);
	trial = NULL;
}

static void run_in_vm(zend_function *callee, bool hooked)
{
	zend_execute_data *frame = zend_vm_stack_push_call_frame(ZEND_CALL_TOP_FUNCTION, &trial->caller, 0, NULL);

	trial->cache[1] = callee;
	zend_execute_ex = hooked ? trial->execute : execute_ex;
	zend_execute_internal = hooked ? trial->execute_builtin : NULL;
	zend_init_func_execute_data(frame, &trial->caller.op_array, NULL);
	execute_ex(frame);
	zend_vm_stack_free_call_frame(frame);
}

static void run_handlers(zend_function *callee)
{
	const volatile zend_observer_fcall_handlers handlers = xprof_observer_handlers_of(callee);
	zend_execute_data frame = {.func = callee};

	for (int i = 0; i < CALLS; i++) {
		handlers.begin(&frame);
		handlers.end(&frame, NULL);
	}
}

static void run(bool of_builtins, bool hooked)
{
	if (trial->uses_vm) {
		run_in_vm(&trial->callees[of_builtins], hooked);
	} else if (hooked) {
		run_handlers(&trial->callees[of_builtins]);
	}
}

const xprof_trial_calls xprof_trial = {CALLS, begin, run, end};
