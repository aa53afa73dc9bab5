/* Automatic profiles: started and saved by the settings, without the program's help. What goes wrong is logged. */

#ifndef XPROF_SESSION_AUTOMATIC_H
#define XPROF_SESSION_AUTOMATIC_H

#include "php_xprof.h"

/* Starts one if xprof.auto_start, the trigger or XPROF= asks for it. */
void xprof_automatic_begin_request(void);

/* Saves the running one. */
void xprof_automatic_end_request(void);

bool xprof_automatic_is_running(void);

/* The program wants a profile of its own: saves a running automatic one as cut short. */
void xprof_automatic_give_way(void);

/* In the child of a fork, which must not write its parent's file. */
void xprof_automatic_forked(void);

#endif
