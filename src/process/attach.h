/*
 * The process's side of `xprof attach`, with xprof.attach.
 *
 * The listener's thread (attach_server.c) only raises the VM's interrupt and carries messages. PHP's thread (attach.c)
 * starts and ends the recording at safe points. If it reaches none, it is blocked, and a copy of the process answers.
 *
 * The attached recording gives way to any profile that the program or the settings start, and that one is sent instead.
 */

#ifndef XPROF_PROCESS_ATTACH_H
#define XPROF_PROCESS_ATTACH_H

#include "src/profile/meta.h"

/* After the automatic profile has had its chance to start. The first call starts the thread. */
void xprof_attach_begin_request(void);

#ifdef __linux__

void xprof_attach_end_request(void);
void xprof_attach_on_interrupt(void);

/* For a signal handler: whether PHP's thread is in the middle of making or posting a message. */
bool xprof_attach_is_answering(void);

/* Before a signal handler makes a copy of the process: the listener finishes its message, and starts no other. */
void xprof_attach_yield_socket(void);

/* Sends the profile, and waits a moment for it to be taken. */
void xprof_attach_process_ends(xprof_ending ending);

/* In the child of a fork, which gets a thread of its own at its first safe point. */
void xprof_attach_forked(void);

/* Ends the thread: for a system call that demands a single one, and before the module is unloaded. */
void xprof_attach_suspend(void);
void xprof_attach_resume(void);

#else

#define xprof_attach_end_request() ((void) 0)
#define xprof_attach_on_interrupt() ((void) 0)
#define xprof_attach_is_answering() false
#define xprof_attach_yield_socket() ((void) 0)
#define xprof_attach_process_ends(ending) ((void) 0)
#define xprof_attach_forked() ((void) 0)
#define xprof_attach_suspend() ((void) 0)
#define xprof_attach_resume() ((void) 0)

#endif
#endif
