/* Linked into xprof.so, these hide PHP's functions of the same names, and answer as the environment says. */

#include <stdlib.h>

static int number_in(const char *variable)
{
	const char *value = getenv(variable);

	return value ? atoi(value) : 0;
}

unsigned int php_version_id(void)
{
	return (unsigned int) number_in("XPROF_TEST_PHP_VERSION_ID");
}

int zend_vm_kind(void)
{
	return number_in("XPROF_TEST_VM_KIND");
}
