#include "src/spool/name.h"

#include "src/platform/os.h"
#include "src/platform/random.h"

/* A # is a hexadecimal digit. They hold the date, the time, its microseconds and a random number. */
#define DIGITS 36
#define USUAL_PATTERN "xprof-auto-########-######-######-################"

/* Some viewers know their files only by name. The format's suffix follows each pattern. */
static const struct {
	const char *format;
	const char *pattern;
} special_patterns[] = {
	{"xhprof", "####################################.xprof-auto"},
	{"callgrind", "callgrind.out." USUAL_PATTERN},
};

static const char *pattern_of(const xprof_format *format)
{
	for (size_t i = 0; i < XPROF_COUNT_OF(special_patterns); i++) {
		if (strcmp(format->name, special_patterns[i].format) == 0) {
			return special_patterns[i].pattern;
		}
	}
	return USUAL_PATTERN;
}

xprof_spool_name xprof_spool_new_name(const xprof_format *format)
{
	int64_t now_us = xprof_os_epoch_us();
	time_t seconds = (time_t) (now_us / 1000000);
	struct tm utc = {0};
	char digits[DIGITS + 1];
	xprof_spool_name name;

	php_gmtime_r(&seconds, &utc);
	snprintf(digits, sizeof(digits), "%04d%02d%02d%02d%02d%02d%06d%016" PRIx64, utc.tm_year + 1900, utc.tm_mon + 1,
		utc.tm_mday, utc.tm_hour, utc.tm_min, utc.tm_sec, (int) (now_us % 1000000), xprof_random());
	snprintf(name.text, sizeof(name.text), "%s%s", pattern_of(format), format->suffix);

	const char *digit = digits;
	for (char *place = strchr(name.text, '#'); place; place = strchr(place, '#')) {
		*place = *digit++;
	}
	return name;
}

static bool fits(const char *name, const char *pattern, const char *suffix)
{
	for (; *pattern; pattern++, name++) {
		bool is_digit = (*name >= '0' && *name <= '9') || (*name >= 'a' && *name <= 'f');

		if (*pattern == '#' ? !is_digit : *name != *pattern) {
			return false;
		}
	}
	return strcmp(name, suffix) == 0;
}

bool xprof_spool_name_is_reserved(const char *name)
{
	for (const xprof_format *format = xprof_formats; format->name; format++) {
		if (fits(name, pattern_of(format), format->suffix)) {
			return true;
		}
	}
	return false;
}
