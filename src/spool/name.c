#include "src/spool/name.h"

#include "src/base/ascii.h"
#include "src/format/gzip.h"
#include "src/platform/os.h"
#include "src/platform/random.h"

/* A # is a hexadecimal digit. They hold the date, the time, its microseconds and the bits of name.h. */
#define DIGITS 36
#define USUAL_PATTERN "xprof-auto-########-######-######-################"

#define KIND_SHIFT 62
#define MAGNITUDE_SHIFT 54
#define LUCK_SHIFT 46
#define GROUP_SHIFT 24
#define GROUP_MASK 0x3FFFFFu
#define CHECK_MASK UINT64_C(0x3FFF)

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

uint8_t xprof_magnitude(uint64_t number)
{
	uint64_t doublings = 0;

	number = MIN(MAX(number, 1), UINT32_MAX);
	while (number >> (doublings + 1)) {
		doublings++;
	}
	return (uint8_t) ((doublings - 1) * XPROF_MAGNITUDES_PER_DOUBLING
		+ (number * XPROF_MAGNITUDES_PER_DOUBLING >> doublings));
}

/* The end of the CRC-32 of the bits with a check of 0, lowest byte first. */
static uint64_t check_of(uint64_t bits)
{
	Bytef bytes[sizeof(bits)];

	for (size_t i = 0; i < sizeof(bytes); i++) {
		bytes[i] = (Bytef) ((bits & ~CHECK_MASK) >> (8 * i));
	}
	return crc32(0, bytes, sizeof(bytes)) & CHECK_MASK;
}

static uint64_t bits_of(xprof_worth worth)
{
	uint64_t bits = xprof_random();

	if (worth.kind == XPROF_WORTH_UNKNOWN) {
		return (bits & ~CHECK_MASK) | (check_of(bits) ^ 1);
	}
	if (worth.kind != XPROF_WORTH_ASKED_FOR) {
		bits = (uint64_t) worth.magnitude << MAGNITUDE_SHIFT | (uint64_t) worth.luck << LUCK_SHIFT
			| (uint64_t) (worth.group & GROUP_MASK) << GROUP_SHIFT | bits >> (64 - GROUP_SHIFT);
	}
	bits = (uint64_t) worth.kind << KIND_SHIFT | (bits << 2 >> 2 & ~CHECK_MASK);
	return bits | check_of(bits);
}

static xprof_worth worth_of(uint64_t bits)
{
	return (xprof_worth){
		.kind = (bits & CHECK_MASK) == check_of(bits) ? (xprof_worth_kind) (bits >> KIND_SHIFT) : XPROF_WORTH_UNKNOWN,
		.group = (uint32_t) (bits >> GROUP_SHIFT) & GROUP_MASK,
		.magnitude = (uint8_t) (bits >> MAGNITUDE_SHIFT),
		.luck = (uint8_t) (bits >> LUCK_SHIFT),
	};
}

xprof_spool_name xprof_spool_new_name(const xprof_format *format, xprof_worth worth)
{
	int64_t now_us = xprof_os_epoch_us();
	time_t seconds = (time_t) (now_us / 1000000);
	struct tm utc = {0};
	char digits[DIGITS + 1];
	xprof_spool_name name;

	php_gmtime_r(&seconds, &utc);
	snprintf(digits, sizeof(digits), "%04d%02d%02d%02d%02d%02d%06d%016" PRIx64, utc.tm_year + 1900, utc.tm_mon + 1,
		utc.tm_mday, utc.tm_hour, utc.tm_min, utc.tm_sec, (int) (now_us % 1000000), bits_of(worth));
	snprintf(name.text, sizeof(name.text), "%s%s", pattern_of(format), format->suffix);

	const char *digit = digits;
	for (char *place = strchr(name.text, '#'); place; place = strchr(place, '#')) {
		*place = *digit++;
	}
	return name;
}

/* Leaves the last 16 digits in `bits`. */
static bool fits(const char *name, const char *pattern, const char *suffix, uint64_t *bits)
{
	for (; *pattern; pattern++, name++) {
		if (*pattern == '#' ? !xprof_is_in(*name, XPROF_SMALL_HEX_DIGITS) : *name != *pattern) {
			return false;
		}
		*bits = *pattern == '#' ? *bits << 4 | (uint64_t) xprof_hex_digit(*name) : *bits;
	}
	return strcmp(name, suffix) == 0;
}

bool xprof_spool_name_parse(const char *name, xprof_worth *worth)
{
	uint64_t bits = 0;

	for (const xprof_format *format = xprof_formats; format->name; format++) {
		if (fits(name, pattern_of(format), format->suffix, &bits)) {
			*worth = worth_of(bits);
			return true;
		}
	}
	return false;
}
