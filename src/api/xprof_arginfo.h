/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: fd8c2cbcbfd8dbc67c73f10a5c22cb252899d0a7 */

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_xprof_enable, 0, 0, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, flags, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, options, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_xprof_disable, 0, 0, IS_ARRAY, 1)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_xprof_enabled, 0, 0, _IS_BOOL, 0)
ZEND_END_ARG_INFO()


ZEND_FUNCTION(xprof_enable);
ZEND_FUNCTION(xprof_disable);
ZEND_FUNCTION(xprof_enabled);


static const zend_function_entry ext_functions[] = {
	ZEND_FE(xprof_enable, arginfo_xprof_enable)
	ZEND_FE(xprof_disable, arginfo_xprof_disable)
	ZEND_FE(xprof_enabled, arginfo_xprof_enabled)
	ZEND_FE_END
};


static const zend_function_entry class_Xprof_Exception_methods[] = {
	ZEND_FE_END
};

static zend_class_entry *register_class_Xprof_Exception(zend_class_entry *class_entry_RuntimeException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Xprof", "Exception", class_Xprof_Exception_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_RuntimeException);

	return class_entry;
}
