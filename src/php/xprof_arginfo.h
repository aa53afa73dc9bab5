/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 7823d0911224b46e5cec2cf28ee6893296738cd1 */

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_xprof_enable, 0, 0, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, flags, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, options, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_xprof_disable, 0, 0, IS_ARRAY, 1)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_xprof_stop, 0, 0, Xprof\\Profile, 1)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_xprof_enabled, 0, 0, _IS_BOOL, 0)
ZEND_END_ARG_INFO()

#define arginfo_xprof_snapshot arginfo_xprof_stop

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_xprof_label, 0, 2, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, key, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, value, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_xprof_auto_start, 0, 0, _IS_BOOL, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, route, IS_STRING, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_xprof_auto_save, 0, 0, IS_STRING, 1)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, status, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, failed, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

#define arginfo_xprof_auto_discard arginfo_xprof_enabled

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_xprof_info, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_xprof_check_flags, 0, 1, IS_STRING, 1)
	ZEND_ARG_TYPE_INFO(0, list, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_class_Xprof_Profile___construct, 0, 0, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Xprof_Profile_load, 0, 1, Xprof\\Profile, 0)
	ZEND_ARG_TYPE_INFO(0, path, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, edgesOnly, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Xprof_Profile_header, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, path, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, withObjects, _IS_BOOL, 0, "true")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Xprof_Profile_withoutIds, 0, 1, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, text, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, keepsNumbers, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Xprof_Profile_routeOf, 0, 1, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, subject, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Xprof_Profile_counters, 0, 2, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, folders, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, groupOf, IS_CALLABLE, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, step, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, from, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, until, IS_LONG, 0, "PHP_INT_MAX")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, withExpired, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Xprof_Profile_fromEdges, 0, 1, Xprof\\Profile, 0)
	ZEND_ARG_TYPE_INFO(0, edges, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Xprof_Profile_merge, 0, 1, Xprof\\Profile, 0)
	ZEND_ARG_OBJ_TYPE_MASK(0, profiles, Traversable, MAY_BE_ARRAY, NULL)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, weighted, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Xprof_Profile_setWeight, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, weight, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Xprof_Profile_makeOneRun, 0, 2, IS_VOID, 0)
	ZEND_ARG_OBJ_INFO(0, script, Xprof\\Profile, 1)
	ZEND_ARG_TYPE_INFO(0, withChildren, _IS_BOOL, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Xprof_Profile_withNote, 0, 2, Xprof\\Profile, 0)
	ZEND_ARG_TYPE_INFO(0, code, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, sentence, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Xprof_Profile_withNames, 0, 1, Xprof\\Profile, 0)
	ZEND_ARG_TYPE_INFO(0, names, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Xprof_Profile_withOnly arginfo_class_Xprof_Profile_withNames

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Xprof_Profile_groups, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, groups, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, precise, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

#define arginfo_class_Xprof_Profile_edges arginfo_xprof_info

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Xprof_Profile_functions, 0, 0, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, precise, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Xprof_Profile_column, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, key, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Xprof_Profile_digest, 0, 1, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, least, IS_LONG, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_Xprof_Profile_calls, 0, 0, Traversable, MAY_BE_ARRAY)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, precise, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

#define arginfo_class_Xprof_Profile_nodes arginfo_class_Xprof_Profile_calls

#define arginfo_class_Xprof_Profile_samples arginfo_class_Xprof_Profile_calls

#define arginfo_class_Xprof_Profile_lines arginfo_class_Xprof_Profile_calls

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_TYPE_MASK_EX(arginfo_class_Xprof_Profile_spans, 0, 0, Traversable, MAY_BE_ARRAY)
ZEND_END_ARG_INFO()

#define arginfo_class_Xprof_Profile_backtraces arginfo_class_Xprof_Profile_calls

#define arginfo_class_Xprof_Profile_timeline arginfo_xprof_disable

#define arginfo_class_Xprof_Profile_holders arginfo_xprof_info

#define arginfo_class_Xprof_Profile_holderTree arginfo_class_Xprof_Profile_spans

#define arginfo_class_Xprof_Profile_metrics arginfo_xprof_info

#define arginfo_class_Xprof_Profile_meta arginfo_xprof_info

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Xprof_Profile_export, 0, 1, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, format, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, options, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Xprof_Profile_pprofParts, 0, 5, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, metrics, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO(0, startedAt, IS_DOUBLE, 0)
	ZEND_ARG_TYPE_INFO(0, maxSamples, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, maxBytes, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO(0, maxDepth, IS_LONG, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, scale, IS_DOUBLE, 0, "1.0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Xprof_Profile_checkExport, 0, 2, IS_ARRAY, 1)
	ZEND_ARG_TYPE_INFO(0, format, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, options, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Xprof_Profile_save, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, path, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, format, IS_STRING, 0, "\'xprof\'")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, options, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

#define arginfo_class_Xprof_Rows___construct arginfo_class_Xprof_Profile___construct

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Xprof_Rows_getIterator, 0, 0, Iterator, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Xprof_Rows_count, 0, 0, IS_LONG, 0)
ZEND_END_ARG_INFO()


ZEND_FUNCTION(xprof_enable);
ZEND_FUNCTION(xprof_disable);
ZEND_FUNCTION(xprof_stop);
ZEND_FUNCTION(xprof_enabled);
ZEND_FUNCTION(xprof_snapshot);
ZEND_FUNCTION(xprof_label);
ZEND_FUNCTION(xprof_auto_start);
ZEND_FUNCTION(xprof_auto_save);
ZEND_FUNCTION(xprof_auto_discard);
ZEND_FUNCTION(xprof_info);
ZEND_FUNCTION(xprof_check_flags);
ZEND_METHOD(Xprof_Profile, __construct);
ZEND_METHOD(Xprof_Profile, load);
ZEND_METHOD(Xprof_Profile, header);
ZEND_METHOD(Xprof_Profile, withoutIds);
ZEND_METHOD(Xprof_Profile, routeOf);
ZEND_METHOD(Xprof_Profile, counters);
ZEND_METHOD(Xprof_Profile, fromEdges);
ZEND_METHOD(Xprof_Profile, merge);
ZEND_METHOD(Xprof_Profile, setWeight);
ZEND_METHOD(Xprof_Profile, makeOneRun);
ZEND_METHOD(Xprof_Profile, withNote);
ZEND_METHOD(Xprof_Profile, withNames);
ZEND_METHOD(Xprof_Profile, withOnly);
ZEND_METHOD(Xprof_Profile, groups);
ZEND_METHOD(Xprof_Profile, edges);
ZEND_METHOD(Xprof_Profile, functions);
ZEND_METHOD(Xprof_Profile, column);
ZEND_METHOD(Xprof_Profile, digest);
ZEND_METHOD(Xprof_Profile, calls);
ZEND_METHOD(Xprof_Profile, nodes);
ZEND_METHOD(Xprof_Profile, samples);
ZEND_METHOD(Xprof_Profile, lines);
ZEND_METHOD(Xprof_Profile, spans);
ZEND_METHOD(Xprof_Profile, backtraces);
ZEND_METHOD(Xprof_Profile, timeline);
ZEND_METHOD(Xprof_Profile, holders);
ZEND_METHOD(Xprof_Profile, holderTree);
ZEND_METHOD(Xprof_Profile, metrics);
ZEND_METHOD(Xprof_Profile, meta);
ZEND_METHOD(Xprof_Profile, export);
ZEND_METHOD(Xprof_Profile, pprofParts);
ZEND_METHOD(Xprof_Profile, checkExport);
ZEND_METHOD(Xprof_Profile, save);
ZEND_METHOD(Xprof_Rows, __construct);
ZEND_METHOD(Xprof_Rows, getIterator);
ZEND_METHOD(Xprof_Rows, count);


static const zend_function_entry ext_functions[] = {
	ZEND_FE(xprof_enable, arginfo_xprof_enable)
	ZEND_FE(xprof_disable, arginfo_xprof_disable)
	ZEND_FE(xprof_stop, arginfo_xprof_stop)
	ZEND_FE(xprof_enabled, arginfo_xprof_enabled)
	ZEND_FE(xprof_snapshot, arginfo_xprof_snapshot)
	ZEND_FE(xprof_label, arginfo_xprof_label)
	ZEND_FE(xprof_auto_start, arginfo_xprof_auto_start)
	ZEND_FE(xprof_auto_save, arginfo_xprof_auto_save)
	ZEND_FE(xprof_auto_discard, arginfo_xprof_auto_discard)
	ZEND_FE(xprof_info, arginfo_xprof_info)
	ZEND_FE(xprof_check_flags, arginfo_xprof_check_flags)
	ZEND_FE_END
};


static const zend_function_entry class_Xprof_Exception_methods[] = {
	ZEND_FE_END
};


static const zend_function_entry class_Xprof_Profile_methods[] = {
	ZEND_ME(Xprof_Profile, __construct, arginfo_class_Xprof_Profile___construct, ZEND_ACC_PRIVATE)
	ZEND_ME(Xprof_Profile, load, arginfo_class_Xprof_Profile_load, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Xprof_Profile, header, arginfo_class_Xprof_Profile_header, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Xprof_Profile, withoutIds, arginfo_class_Xprof_Profile_withoutIds, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Xprof_Profile, routeOf, arginfo_class_Xprof_Profile_routeOf, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Xprof_Profile, counters, arginfo_class_Xprof_Profile_counters, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Xprof_Profile, fromEdges, arginfo_class_Xprof_Profile_fromEdges, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Xprof_Profile, merge, arginfo_class_Xprof_Profile_merge, ZEND_ACC_PUBLIC|ZEND_ACC_STATIC)
	ZEND_ME(Xprof_Profile, setWeight, arginfo_class_Xprof_Profile_setWeight, ZEND_ACC_PUBLIC)
	ZEND_ME(Xprof_Profile, makeOneRun, arginfo_class_Xprof_Profile_makeOneRun, ZEND_ACC_PUBLIC)
	ZEND_ME(Xprof_Profile, withNote, arginfo_class_Xprof_Profile_withNote, ZEND_ACC_PUBLIC)
	ZEND_ME(Xprof_Profile, withNames, arginfo_class_Xprof_Profile_withNames, ZEND_ACC_PUBLIC)
	ZEND_ME(Xprof_Profile, withOnly, arginfo_class_Xprof_Profile_withOnly, ZEND_ACC_PUBLIC)
	ZEND_ME(Xprof_Profile, groups, arginfo_class_Xprof_Profile_groups, ZEND_ACC_PUBLIC)
	ZEND_ME(Xprof_Profile, edges, arginfo_class_Xprof_Profile_edges, ZEND_ACC_PUBLIC)
	ZEND_ME(Xprof_Profile, functions, arginfo_class_Xprof_Profile_functions, ZEND_ACC_PUBLIC)
	ZEND_ME(Xprof_Profile, column, arginfo_class_Xprof_Profile_column, ZEND_ACC_PUBLIC)
	ZEND_ME(Xprof_Profile, digest, arginfo_class_Xprof_Profile_digest, ZEND_ACC_PUBLIC)
	ZEND_ME(Xprof_Profile, calls, arginfo_class_Xprof_Profile_calls, ZEND_ACC_PUBLIC)
	ZEND_ME(Xprof_Profile, nodes, arginfo_class_Xprof_Profile_nodes, ZEND_ACC_PUBLIC)
	ZEND_ME(Xprof_Profile, samples, arginfo_class_Xprof_Profile_samples, ZEND_ACC_PUBLIC)
	ZEND_ME(Xprof_Profile, lines, arginfo_class_Xprof_Profile_lines, ZEND_ACC_PUBLIC)
	ZEND_ME(Xprof_Profile, spans, arginfo_class_Xprof_Profile_spans, ZEND_ACC_PUBLIC)
	ZEND_ME(Xprof_Profile, backtraces, arginfo_class_Xprof_Profile_backtraces, ZEND_ACC_PUBLIC)
	ZEND_ME(Xprof_Profile, timeline, arginfo_class_Xprof_Profile_timeline, ZEND_ACC_PUBLIC)
	ZEND_ME(Xprof_Profile, holders, arginfo_class_Xprof_Profile_holders, ZEND_ACC_PUBLIC)
	ZEND_ME(Xprof_Profile, holderTree, arginfo_class_Xprof_Profile_holderTree, ZEND_ACC_PUBLIC)
	ZEND_ME(Xprof_Profile, metrics, arginfo_class_Xprof_Profile_metrics, ZEND_ACC_PUBLIC)
	ZEND_ME(Xprof_Profile, meta, arginfo_class_Xprof_Profile_meta, ZEND_ACC_PUBLIC)
	ZEND_ME(Xprof_Profile, export, arginfo_class_Xprof_Profile_export, ZEND_ACC_PUBLIC)
	ZEND_ME(Xprof_Profile, pprofParts, arginfo_class_Xprof_Profile_pprofParts, ZEND_ACC_PUBLIC)
	ZEND_ME(Xprof_Profile, checkExport, arginfo_class_Xprof_Profile_checkExport, ZEND_ACC_PUBLIC)
	ZEND_ME(Xprof_Profile, save, arginfo_class_Xprof_Profile_save, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};


static const zend_function_entry class_Xprof_Rows_methods[] = {
	ZEND_ME(Xprof_Rows, __construct, arginfo_class_Xprof_Rows___construct, ZEND_ACC_PRIVATE)
	ZEND_ME(Xprof_Rows, getIterator, arginfo_class_Xprof_Rows_getIterator, ZEND_ACC_PUBLIC)
	ZEND_ME(Xprof_Rows, count, arginfo_class_Xprof_Rows_count, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static void register_xprof_symbols(int module_number)
{
	REGISTER_LONG_CONSTANT("XPROF_FLAGS_NO_BUILTINS", XPROF_FLAG_NO_BUILTINS, CONST_PERSISTENT);
	ZEND_ASSERT(XPROF_FLAG_NO_BUILTINS == 1);
	REGISTER_LONG_CONSTANT("XPROF_FLAGS_CPU", XPROF_FLAG_CPU, CONST_PERSISTENT);
	ZEND_ASSERT(XPROF_FLAG_CPU == 2);
	REGISTER_LONG_CONSTANT("XPROF_FLAGS_MEMORY", XPROF_FLAG_MEMORY, CONST_PERSISTENT);
	ZEND_ASSERT(XPROF_FLAG_MEMORY == 4);
	REGISTER_LONG_CONSTANT("XPROF_FLAGS_STACKS", XPROF_FLAG_STACKS, CONST_PERSISTENT);
	ZEND_ASSERT(XPROF_FLAG_STACKS == 8);
	REGISTER_LONG_CONSTANT("XPROF_FLAGS_ALLOC", XPROF_FLAG_ALLOC, CONST_PERSISTENT);
	ZEND_ASSERT(XPROF_FLAG_ALLOC == 16);
	REGISTER_LONG_CONSTANT("XPROF_FLAGS_HEAP", XPROF_FLAG_HEAP, CONST_PERSISTENT);
	ZEND_ASSERT(XPROF_FLAG_HEAP == 32);
	REGISTER_LONG_CONSTANT("XPROF_FLAGS_GC", XPROF_FLAG_GC, CONST_PERSISTENT);
	ZEND_ASSERT(XPROF_FLAG_GC == 64);
	REGISTER_LONG_CONSTANT("XPROF_FLAGS_IO", XPROF_FLAG_IO, CONST_PERSISTENT);
	ZEND_ASSERT(XPROF_FLAG_IO == 128);
	REGISTER_LONG_CONSTANT("XPROF_FLAGS_SAMPLE", XPROF_FLAG_SAMPLE, CONST_PERSISTENT);
	ZEND_ASSERT(XPROF_FLAG_SAMPLE == 256);
	REGISTER_LONG_CONSTANT("XPROF_FLAGS_NO_OVERHEAD", XPROF_FLAG_NO_OVERHEAD, CONST_PERSISTENT);
	ZEND_ASSERT(XPROF_FLAG_NO_OVERHEAD == 512);
	REGISTER_LONG_CONSTANT("XPROF_FLAGS_TIMELINE", XPROF_FLAG_TIMELINE, CONST_PERSISTENT);
	ZEND_ASSERT(XPROF_FLAG_TIMELINE == 1024);
	REGISTER_LONG_CONSTANT("XPROF_FLAGS_FRAMEWORK", XPROF_FLAG_FRAMEWORK, CONST_PERSISTENT);
	ZEND_ASSERT(XPROF_FLAG_FRAMEWORK == 2048);
	REGISTER_LONG_CONSTANT("XPROF_FLAGS_HOLDERS", XPROF_FLAG_HOLDERS, CONST_PERSISTENT);
	ZEND_ASSERT(XPROF_FLAG_HOLDERS == 4096);
}

static zend_class_entry *register_class_Xprof_Exception(zend_class_entry *class_entry_RuntimeException)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Xprof", "Exception", class_Xprof_Exception_methods);
	class_entry = zend_register_internal_class_ex(&ce, class_entry_RuntimeException);

	return class_entry;
}

static zend_class_entry *register_class_Xprof_Profile(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Xprof", "Profile", class_Xprof_Profile_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}

static zend_class_entry *register_class_Xprof_Rows(zend_class_entry *class_entry_IteratorAggregate, zend_class_entry *class_entry_Countable)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Xprof", "Rows", class_Xprof_Rows_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;
	zend_class_implements(class_entry, 2, class_entry_IteratorAggregate, class_entry_Countable);

	return class_entry;
}
