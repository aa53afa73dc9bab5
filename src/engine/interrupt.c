#include "src/engine/interrupt.h"

static void (*next_handler)(zend_execute_data *frame);
static void (*our_handler)(void);

static void on_interrupt(zend_execute_data *frame)
{
	our_handler();
	if (next_handler) {
		next_handler(frame);
	}
}

void xprof_interrupt_startup(void (*handler)(void))
{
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
