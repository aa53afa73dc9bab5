/* The xprof.* settings, parsed. A bad value gives one warning, and the one before it stays. */

#ifndef XPROF_PHP_SETTINGS_H
#define XPROF_PHP_SETTINGS_H

#include "src/base/settings.h"

void xprof_settings_register(int type, int module_number);
void xprof_settings_unregister(int type, int module_number);

#endif
