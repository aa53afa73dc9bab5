/*
 * XPROF_FLAG_IO: a frame for each statement and each HTTP request.
 *
 * The builtins that send them get another handler, once and for all: the JIT builds a handler's address into machine
 * code, subclasses and closures copy it, and threads share it.
 */

#ifndef XPROF_FRAMES_IO_H
#define XPROF_FRAMES_IO_H

/* After every extension has started, and before any code has run or xprof_jit_builtins_wrap(). */
void xprof_io_install(void);

/* After the recorder has started, and before it is freed. */
void xprof_io_start(void);
void xprof_io_stop(void);

#endif
