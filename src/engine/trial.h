/* The calls that the recorder times to learn what a hook costs. The program cannot notice them. */

#ifndef XPROF_ENGINE_TRIAL_H
#define XPROF_ENGINE_TRIAL_H

#include "src/record/recorder.h"

extern const xprof_trial_calls xprof_trial;

/* Before xprof registers as an observer. */
void xprof_trial_startup(void);

#endif
