/* Calibration: dummy calls that the recorder times, to learn what a hook costs. The program cannot see them. */

#ifndef XPROF_ENGINE_CALIBRATION_H
#define XPROF_ENGINE_CALIBRATION_H

#include "src/record/recorder.h"

extern const xprof_calibration_calls xprof_calibration;

/* Before xprof registers as an observer. */
void xprof_calibration_startup(void);

#endif
