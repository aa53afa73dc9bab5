/* Fatal errors leave PHP code by a longjmp. Code that has state to put back catches that, and raises it again. */

#ifndef XPROF_ENGINE_BAILOUT_H
#define XPROF_ENGINE_BAILOUT_H

#include "php_xprof.h"

/* Runs a statement, and sets a volatile bool to whether it bailed out. If so, the caller must call zend_bailout(). */
/* clang-format off */
#define XPROF_CATCH_BAILOUT(bailed_out, statement) \
	do { \
		(bailed_out) = true; \
		zend_try { \
			statement; \
			(bailed_out) = false; \
		} zend_end_try(); \
	} while (0)
/* clang-format on */

#endif
