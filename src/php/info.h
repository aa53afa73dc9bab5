/* xprof's section in phpinfo(). */

#ifndef XPROF_PHP_INFO_H
#define XPROF_PHP_INFO_H

#include "php_xprof.h"

void xprof_info_print(zend_module_entry *module);

#endif
