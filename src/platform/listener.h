/*
 * A thread that waits for `xprof attach`. Only on Linux. It blocks every signal, and sends none.
 *
 * Its socket is in the abstract namespace: no file and no port. The thread's name ends in the socket's random name, so
 * a client finds it in /proc/PID/task, and has nothing to send to a process without one. Only this user and root are
 * served, one at a time.
 */

#ifndef XPROF_PLATFORM_LISTENER_H
#define XPROF_PLATFORM_LISTENER_H

#include "src/base/text.h"

#ifdef __linux__

/* ---- For PHP's thread ---- */

/* `serve` is called on the new thread for each client. False if the system refuses. */
bool xprof_listener_start(void (*serve)(void));

/* Ends the thread, if there is one, within about a second. Returns whether there was. */
bool xprof_listener_stop(void);

/* In the child of a fork, which has no such thread. Returns whether its parent has. */
bool xprof_listener_forked(void);

/* Takes over the bytes, for xprof_client_flush() to send. A copy of the process sends them, or returns false. */
bool xprof_listener_post(xprof_buffer *message);

/* How many of the posted bytes are not sent yet. */
size_t xprof_listener_backlog(void);

/* Waits until all are sent, by a copy of the process too. False if that takes longer. Safe in a signal handler. */
bool xprof_listener_await_idle(int ms);

/* ---- For `serve` ---- */

typedef enum {
	XPROF_CLIENT_WAITS,
	XPROF_CLIENT_HAS_ENOUGH, /* it has closed its sending side */
	XPROF_CLIENT_IS_GONE,    /* or the thread is to end */
} xprof_client_state;

/* Reads a line, and ends it with a NUL. False unless a whole one comes soon. */
bool xprof_client_read_line(char *line, size_t size);

/* Sleeps for up to that long. */
xprof_client_state xprof_client_wait(int ms);

/* False if the client is gone, or has stopped reading. */
bool xprof_client_send(xprof_text bytes);
bool xprof_client_flush(void);

/* Runs `work` in a copy of the process (process_copy.h), where it may send. Returns its result; false if it crashed. */
bool xprof_client_serve_from_copy(bool (*work)(bool is_waiting));

#endif
#endif
