/*
 * Part of a hook's cost is the VM's, which leaves its loop for a proxy and keeps books for an observer. So the VM
 * itself makes the calls, from a few opcodes that are written out here: compiling any would change the program's heap.
 *
 * Where another extension would see those calls, or another thread the changes, the observer's handlers are called
 * directly. That misses the VM's part.
 */

#include "src/engine/calibration.h"

#include "Zend/zend_vm.h"
#include "src/engine/context.h"
#include "src/engine/observer.h"
#include "src/engine/proxy.h"
#include "src/engine/rules.h"
#include "src/platform/signal_mask.h"
#include "src/platform/stack.h"

#define CALLS 32

/*
 * The CPU runs some of the program while it waits for the clock, so a hook adds less to real code than to bare calls.
 * These stand for the few opcodes that even the smallest call has, once in the caller and once in the callee.
 */
#define FILLERS 4
#define CALLER_OPCODES (CALLS * (2 + FILLERS) + 1)

/* The observer keeps a temporary variable in each frame, and its handlers in the function's run-time cache. */
#define FRAME_SLOTS ((size_t) ZEND_CALL_FRAME_SLOT + 1)
#define CACHE_SLOTS 64

enum {
	INIT,
	CALL,
	RETURN,
	FILLER,
	OPCODE_COUNT
};

typedef struct {
	zend_function function;
	void *cache[CACHE_SLOTS];
} calibration_function;

/* What is changed while calibrating, and put back afterwards. */
typedef struct {
	zend_vm_stack vm_stack;
	zval *vm_stack_top;
	zval *vm_stack_end;
	zend_object *exception;
	xprof_stack_check stack_check;
	uintptr_t stack_floor;
	xprof_unruled_table *unruled;
	bool unclean_shutdown;
} vm_state;

typedef struct {
	calibration_function caller;
	calibration_function callees[2];    /* a function and a builtin */
	zend_op opcodes[2][CALLER_OPCODES]; /* without the hook and with it; the last few are also the callee's */
	zval null;
	zval stack[ZEND_VM_STACK_HEADER_SLOTS + FRAME_SLOTS * 3];

	bool uses_vm;
	vm_state saved;
	void (*execute)(zend_execute_data *call);
	void (*execute_builtin)(zend_execute_data *call, zval *result);
	void (*on_interrupt)(zend_execute_data *call);
	bool was_interrupted;
	xprof_signal_mask signals;
} calibration_state;

ZEND_TLS calibration_state *calibration;

/* From before the engine has enabled observers, which changes the handlers that it picks. */
static zend_op bare_opcodes[OPCODE_COUNT];

/* Says that no plain function has a rule. A rule with a wildcard would match the calibration's. Never written. */
static xprof_unruled_table no_rules;

static ZEND_NAMED_FUNCTION(do_nothing)
{
}

static void make_opcodes(zend_op opcodes[OPCODE_COUNT])
{
	opcodes[INIT] = (zend_op){.opcode = ZEND_INIT_FCALL,
		.op1.num = FRAME_SLOTS * sizeof(zval),
		.op2_type = IS_CONST,
		.result.num = sizeof(void *)};
	opcodes[CALL] = (zend_op){.opcode = ZEND_DO_FCALL};
	opcodes[RETURN] = (zend_op){.opcode = ZEND_RETURN, .op1_type = IS_CONST};
	opcodes[FILLER] = (zend_op){.opcode = ZEND_NOP};
	for (int i = 0; i < OPCODE_COUNT; i++) {
		zend_vm_set_opcode_handler(&opcodes[i]);
	}
}

void xprof_calibration_startup(void)
{
	make_opcodes(bare_opcodes);
}

static void write_function(calibration_function *made, uint8_t type)
{
	zend_function *function = &made->function;

	function->type = type;
	function->common.function_name = ZSTR_KNOWN(ZEND_STR_UNKNOWN);
	if (type == ZEND_USER_FUNCTION) {
		function->op_array.filename = function->common.function_name;
		function->op_array.literals = &calibration->null;
	} else {
		function->internal_function.handler = do_nothing;
	}
	xprof_function_prepare_by_hand(function, made->cache);
}

static void write_opcodes(zend_op *opcodes, const zend_op pattern[OPCODE_COUNT])
{
	for (int i = 0; i < CALLS; i++) {
		*opcodes++ = pattern[INIT];
		*opcodes++ = pattern[CALL];
		for (int j = 0; j < FILLERS; j++) {
			*opcodes++ = pattern[FILLER];
		}
	}
	*opcodes = pattern[RETURN];
	ZEND_PASS_TWO_UPDATE_CONSTANT(&calibration->caller.function.op_array, opcodes, opcodes->op1);
}

static void write_code(void)
{
	zend_op hooked_opcodes[OPCODE_COUNT];

	ZVAL_NULL(&calibration->null);
	write_function(&calibration->caller, ZEND_USER_FUNCTION);
	write_function(&calibration->callees[false], ZEND_USER_FUNCTION);
	write_function(&calibration->callees[true], ZEND_INTERNAL_FUNCTION);
	make_opcodes(hooked_opcodes);
	write_opcodes(calibration->opcodes[false], bare_opcodes);
	write_opcodes(calibration->opcodes[true], hooked_opcodes);
}

static vm_state swap_state(vm_state state)
{
	const vm_state old = {EG(vm_stack), EG(vm_stack_top), EG(vm_stack_end), EG(exception), xprof_stack_check_get(),
		xprof_stack_floor, xprof_unruled, CG(unclean_shutdown)};

	EG(vm_stack) = state.vm_stack;
	EG(vm_stack_top) = state.vm_stack_top;
	EG(vm_stack_end) = state.vm_stack_end;
	EG(exception) = state.exception;
	xprof_stack_check_set(state.stack_check);
	xprof_stack_floor = state.stack_floor;
	xprof_unruled = state.unruled;
	CG(unclean_shutdown) = state.unclean_shutdown;
	return old;
}

/* Another thread has raised the interrupt. It is for the program's next safe point. */
static void put_off_interrupt(zend_execute_data *call)
{
	calibration->was_interrupted = true;
}

static bool vm_is_ours(void)
{
	const bool is_alone = ZEND_OBSERVER_ENABLED
		? xprof_observer_is_alone(CACHE_SLOTS) && zend_execute_ex == execute_ex && xprof_proxy_runs_builtins_alone()
		: XPROF_CAN_SWITCH_STACK && xprof_proxy_is_alone();

	return is_alone && !zend_get_user_opcode_handler(ZEND_INIT_FCALL) && !zend_get_user_opcode_handler(ZEND_DO_FCALL)
		&& !zend_get_user_opcode_handler(ZEND_RETURN) && !zend_get_user_opcode_handler(ZEND_NOP);
}

static bool begin(void)
{
	calibration = calloc(1, sizeof(calibration_state));
	if (!calibration) {
		return false;
	}
	write_code();
	calibration->uses_vm = vm_is_ours();
	if (calibration->uses_vm) {
		/* A timeout must not end the script from in here. */
		xprof_signals_block(&calibration->signals);
		calibration->was_interrupted = xprof_vm_interrupt_take(&EG(vm_interrupt));
		calibration->on_interrupt = zend_interrupt_function;
		zend_interrupt_function = put_off_interrupt;
		calibration->execute = zend_execute_ex;
		calibration->execute_builtin = zend_execute_internal;
	}
	calibration->saved = swap_state((vm_state){
		.vm_stack = (zend_vm_stack) calibration->stack,
		.vm_stack_top = calibration->stack + ZEND_VM_STACK_HEADER_SLOTS,
		.vm_stack_end = calibration->stack + XPROF_COUNT_OF(calibration->stack),
		.unruled = xprof_unruled ? &no_rules : NULL,
	});
	return true;
}

static void end(void)
{
	swap_state(calibration->saved);
	if (calibration->uses_vm) {
		zend_execute_ex = calibration->execute;
		zend_execute_internal = calibration->execute_builtin;
		zend_interrupt_function = calibration->on_interrupt;
		if (calibration->was_interrupted) {
			xprof_vm_interrupt_raise(&EG(vm_interrupt));
		}
		xprof_signals_unblock(&calibration->signals);
	}
	free(calibration);
	calibration = NULL;
}

static void run_in_vm(zend_function *callee, bool hooked)
{
	zend_function *caller = &calibration->caller.function;
	zend_execute_data *frame = zend_vm_stack_push_call_frame(ZEND_CALL_TOP_FUNCTION, caller, 0, NULL);

	caller->op_array.opcodes = calibration->opcodes[hooked];
	calibration->callees[false].function.op_array.opcodes = &calibration->opcodes[hooked][CALLER_OPCODES - 1 - FILLERS];
	calibration->caller.cache[1] = callee;
	zend_execute_ex = hooked ? calibration->execute : execute_ex;
	zend_execute_internal = hooked ? calibration->execute_builtin : NULL;
	zend_init_func_execute_data(frame, &caller->op_array, NULL);
	execute_ex(frame);
	zend_vm_stack_free_call_frame(frame);
}

static void run_handlers(zend_function *callee)
{
	const volatile zend_observer_fcall_handlers handlers = xprof_observer_handlers_of(callee);
	zend_execute_data frame = {.func = callee};

	for (int i = 0; i < CALLS; i++) {
		handlers.begin(&frame);
		handlers.end(&frame, &calibration->null);
	}
}

static void run(bool of_builtins, bool hooked)
{
	if (calibration->uses_vm) {
		run_in_vm(&calibration->callees[of_builtins].function, hooked);
	} else if (hooked) {
		run_handlers(&calibration->callees[of_builtins].function);
	}
}

const xprof_calibration_calls xprof_calibration = {CALLS, begin, run, end};
