#include "src/engine/interrupt.h"

#include "src/base/layouts.h"
#include "src/engine/bailout.h"
#include "src/engine/builtin.h"

#ifdef _MSC_VER
#define INCREMENT(count) InterlockedIncrement(&(count))
#define LOAD(count) InterlockedOr(&(count), 0)
#else
#define INCREMENT(count) __atomic_add_fetch(&(count), 1, __ATOMIC_SEQ_CST)
#define LOAD(count) __atomic_load_n(&(count), __ATOMIC_SEQ_CST)
#endif

/* Raises are counted. A flag of xprof's could be cleared by one answer while another thread raises the next. */
struct xprof_interrupt {
	xprof_vm_interrupt *flag;
	long begun;
	long completed;
	long answered;
};

ZEND_TLS xprof_interrupt own;

static zif_handler async_signals; /* or NULL */
static void (*next_handler)(zend_execute_data *frame);
static void (*our_handler)(void);

/*
 * If a trace of the JIT has just entered a function, many PHP versions answer the interrupt with the caller's call
 * opcode as the callee's next one, and then crash (php-src GH-15502 and GH-21910). No call is ever due in a frame
 * that has not begun one, so that state is easy to tell.
 */
static void mend_entered_frame(zend_execute_data *frame)
{
	if (!frame || !frame->func || frame->func->type != ZEND_USER_FUNCTION || frame->call || EG(exception)) {
		return;
	}
	const int opcode = frame->opline->opcode;
	/* Otherwise the interrupt comes from a builtin that was called back while that opcode was under way. */
	const bool is_topmost =
		(char *) frame + zend_vm_calc_used_stack(ZEND_CALL_NUM_ARGS(frame), frame->func) == (char *) EG(vm_stack_top);

	if (is_topmost && (opcode == ZEND_DO_UCALL || opcode == ZEND_DO_FCALL || opcode == ZEND_DO_FCALL_BY_NAME)) {
		frame->opline = frame->func->op_array.opcodes;
	}
}

static bool signals_are_async(void)
{
	zval answer;

	ZVAL_FALSE(&answer);
	async_signals(&(zend_execute_data){0}, &answer);
	return Z_TYPE(answer) == IS_TRUE;
}

/*
 * pcntl runs the handlers of waiting signals at any interrupt. A program without pcntl_async_signals() has chosen where
 * that may happen, as between two jobs. So this marks pcntl as dispatching, and it runs no handler now.
 */
static void pass_on(zend_execute_data *frame)
{
	xprof_pcntl_fields *pcntl = async_signals ? xprof_pcntl() : NULL;
	volatile bool bailed_out;

	if (!pcntl || pcntl->is_dispatching || signals_are_async()) {
		next_handler(frame);
		return;
	}
	pcntl->is_dispatching = true;
	XPROF_CATCH_BAILOUT(bailed_out, next_handler(frame));
	pcntl->is_dispatching = false;
	if (bailed_out) {
		zend_bailout();
	}
}

static void on_interrupt(zend_execute_data *frame)
{
	const long completed = LOAD(own.completed);

	if (LOAD(own.begun) == own.answered) {
		if (next_handler) {
			next_handler(frame);
		}
		return;
	}
	/* If the flag is up again, the next interrupt may be xprof's too. */
	if (!xprof_vm_interrupt_is_raised(own.flag)) {
		own.answered = completed;
	}
	mend_entered_frame(frame);
	our_handler();
	if (next_handler) {
		pass_on(frame);
	}
}

xprof_interrupt *xprof_interrupt_of_thread(void)
{
	own.flag = &EG(vm_interrupt);
	return &own;
}

bool xprof_interrupt_raise(xprof_interrupt *interrupt)
{
	if (xprof_interrupt_refusal()) {
		return false;
	}
	INCREMENT(interrupt->begun);
	xprof_vm_interrupt_raise(interrupt->flag);
	INCREMENT(interrupt->completed);
	return true;
}

void xprof_interrupt_startup(void (*handler)(void))
{
	async_signals = xprof_builtin_handler("pcntl_async_signals");
	our_handler = handler;
	next_handler = zend_interrupt_function;
	zend_interrupt_function = on_interrupt;
}

void xprof_interrupt_shutdown(void)
{
	if (zend_interrupt_function == on_interrupt) {
		zend_interrupt_function = next_handler;
	}
}

const char *xprof_interrupt_refusal(void)
{
	if (xprof_vm_crashes_on_interrupt()) {
		return "this PHP's tail-call VM can crash when it is interrupted; PHP 8.5.8 fixes that";
	}
	/* pcntl could not be kept from running the program's signal handlers too early. */
	return async_signals ? xprof_layouts_refusal() : NULL;
}
