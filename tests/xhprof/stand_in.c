/* A module that has xhprof's name and one of its functions, as the real one would. */

#include "php.h"

static ZEND_FUNCTION(xhprof_enable)
{
	ZEND_PARSE_PARAMETERS_NONE();
	RETURN_STRING("stand-in");
}

ZEND_BEGIN_ARG_INFO_EX(no_arguments, 0, 0, 0)
ZEND_END_ARG_INFO()

static const zend_function_entry functions[] = {ZEND_FE(xhprof_enable, no_arguments) ZEND_FE_END};

static zend_module_entry xhprof_module_entry = {
	STANDARD_MODULE_HEADER, "xhprof", functions, NULL, NULL, NULL, NULL, NULL, "0.0.1", STANDARD_MODULE_PROPERTIES};

ZEND_GET_MODULE(xhprof)
