#include "src/request/flags.h"

#include "src/base/list.h"

#define PREFIX "XPROF_FLAGS_"

static const struct {
	const char *constant;
	uint32_t bit;
	uint32_t implies;
	bool can_be_sampled;
} known[] = {
	{PREFIX "NO_BUILTINS", XPROF_FLAG_NO_BUILTINS, 0, true},
	{PREFIX "CPU", XPROF_FLAG_CPU, 0, true},
	{PREFIX "MEMORY", XPROF_FLAG_MEMORY, 0, false},
	{PREFIX "STACKS", XPROF_FLAG_STACKS, 0, true},
	{PREFIX "ALLOC", XPROF_FLAG_ALLOC, 0, false},
	{PREFIX "HEAP", XPROF_FLAG_HEAP, XPROF_FLAG_ALLOC | XPROF_FLAG_STACKS, false},
	{PREFIX "GC", XPROF_FLAG_GC, 0, true},
	{PREFIX "IO", XPROF_FLAG_IO, 0, true},
	{PREFIX "SAMPLE", XPROF_FLAG_SAMPLE, XPROF_FLAG_STACKS, true},
	{PREFIX "NO_OVERHEAD", XPROF_FLAG_NO_OVERHEAD, 0, true},
	{PREFIX "TIMELINE", XPROF_FLAG_TIMELINE, 0, true},
	{PREFIX "FRAMEWORK", XPROF_FLAG_FRAMEWORK, 0, true},
	{PREFIX "HOLDERS", XPROF_FLAG_HOLDERS, 0, true},
};

zend_long xprof_flags_unknown(zend_long flags)
{
	for (size_t i = 0; i < XPROF_COUNT_OF(known); i++) {
		flags &= ~(zend_long) known[i].bit;
	}
	return flags;
}

const char *xprof_flags_conflict(uint32_t flags)
{
	for (size_t i = 0; i < XPROF_COUNT_OF(known); i++) {
		if ((flags & XPROF_FLAG_SAMPLE) && (flags & known[i].bit) && !known[i].can_be_sampled) {
			return known[i].constant;
		}
	}
	return NULL;
}

uint32_t xprof_flags_complete(uint32_t flags)
{
	for (size_t i = 0; i < XPROF_COUNT_OF(known); i++) {
		flags |= flags & known[i].bit ? known[i].implies : 0;
	}
	return flags;
}

static uint32_t flag_named(xprof_text name)
{
	for (size_t i = 0; i < XPROF_COUNT_OF(known); i++) {
		const char *short_name = known[i].constant + strlen(PREFIX);

		if (zend_binary_strcasecmp(name.bytes, name.length, short_name, strlen(short_name)) == 0) {
			return known[i].bit;
		}
	}
	return 0;
}

xprof_text xprof_flag_name(uint32_t bit, char name[XPROF_FLAG_NAME_BYTES])
{
	name[0] = '\0';
	for (size_t i = 0; i < XPROF_COUNT_OF(known); i++) {
		const char *short_name = known[i].constant + strlen(PREFIX);

		if (known[i].bit == bit) {
			zend_str_tolower_copy(name, short_name, strlen(short_name));
		}
	}
	return xprof_text_of(name);
}

bool xprof_flags_check(xprof_text list, uint32_t *flags, xprof_error *error)
{
	char conflict[XPROF_FLAG_NAME_BYTES];
	uint32_t found = 0;

	for (xprof_text name; xprof_list_next(&list, &name);) {
		/* PHP turns a bare `none` in php.ini into an empty list, but not a quoted one. */
		if (!flag_named(name) && zend_binary_strcasecmp(name.bytes, name.length, ZEND_STRL("none")) != 0) {
			return xprof_fail(error, "has the unknown flag \"%s\"", XPROF_QUOTE(name));
		}
		found |= flag_named(name);
	}
	const char *constant = xprof_flags_conflict(found);
	if (constant) {
		xprof_flag_name(flag_named(xprof_text_of(constant + strlen(PREFIX))), conflict);
		return xprof_fail(error, "cannot have %s with sample", conflict);
	}
	*flags = found;
	return true;
}

bool xprof_flags_parse(xprof_text list, uint32_t *flags)
{
	return xprof_flags_check(list, flags, &(xprof_error){0});
}
