/* Formats that xprof knows and cannot read. */

#include "src/format/import/reader.h"

#define SEARCHED_BYTES 4096

#define UNREAD(what) what ", which xprof does not read"
#define PACKED(how) "compressed with " how "; unpack it first"

/* A row fits a file that begins with `start` and has `mark` near that. The first is taken. NULL: xprof reads it. */
static const struct {
	const char *start;
	const char *mark;
	const char *description;
} formats[] = {
	{"{\"format\":\"xprof\"", "", NULL},
	{"", "creator: xdebug", NULL},
	{"a:", "\"ct\"", NULL},
	{"[events]", "", UNREAD("an SPX report")},
	{"{", "\"enabled_metrics\"", UNREAD("the metadata of an SPX report")},
	{"", "*** SPX Report ***", UNREAD("SPX's flat profile")},
	{"{", "speedscope.app", UNREAD("a speedscope file")},
	{"{", "\"traceEvents\"", UNREAD("a Chrome trace")},
	{"[", "\"ph\"", UNREAD("a Chrome trace")},
	{"{", "\"callFrame\"", UNREAD("a V8 CPU profile")},
	{"{", "\"preprocessedProfileVersion\"", UNREAD("a Firefox profile")},
	{"", "TRACE START", UNREAD("an Xdebug trace") "; record with xdebug.mode=profile"},
	{"<table", "xdebug-trace", UNREAD("an Xdebug trace") "; record with xdebug.mode=profile"},
	{"{main}", "", UNREAD("an Xdebug flame graph trace") "; record with xdebug.mode=profile"},
	{"Garbage Collection Report", "", UNREAD("Xdebug's garbage collection report")},
	{"", "file-format: BlackfireProbe", UNREAD("a Blackfire profile")},
	{"", "\nevents:", "a callgrind file, and xprof reads only those that Xdebug writes"},
	{"a:", "00\";s:", UNREAD("the output of xhprof_sample_disable()")},
	{"{", "00\":\"main()", UNREAD("the output of xhprof_sample_disable()")},
	{"O:", "\":", UNREAD("a serialized PHP object")},
	{"0 ", "\n1 ", "phpspy's raw output; put it through stackcollapse-phpspy.pl first"},
	{"PERFILE2", "", UNREAD("a recording of perf")},
	{"digraph", "", UNREAD("a Graphviz graph")},
	{"\x28\xB5\x2F\xFD", "", PACKED("zstd")},
	{"\xFD\x37zXZ", "", PACKED("xz")},
	{"BZh", "1AY&SY", PACKED("bzip2")},
	{"PK\x03\x04", "", PACKED("zip")},
	{"\xFF\xFE", "", "in UTF-16; convert it to UTF-8"},
	{"\xFE\xFF", "", "in UTF-16; convert it to UTF-8"},
};

static bool take_varint(xprof_text *text, uint64_t *value)
{
	*value = 0;
	for (int shift = 0; text->length && shift < 64; shift += 7) {
		unsigned char byte = (unsigned char) text->bytes[0];

		*text = xprof_text_skip(*text, 1);
		*value |= (uint64_t) (byte & 0x7F) << shift;
		if (byte < 0x80) {
			return true;
		}
	}
	return false;
}

/* pprof has no signature. It is a protocol buffer of few fields, with sample types and a string table among them. */
static bool is_pprof(xprof_text text)
{
	enum {
		VARINT = 0,
		BYTES = 2,
		SAMPLE_TYPE = 1,
		STRING_TABLE = 6,
		LAST_FIELD = 15
	};
	uint32_t missing = 1 << SAMPLE_TYPE | 1 << STRING_TABLE;

	while (text.length) {
		uint64_t tag, value;

		if (!take_varint(&text, &tag) || !take_varint(&text, &value) || tag >> 3 > LAST_FIELD
			|| ((tag & 7) != VARINT && ((tag & 7) != BYTES || value > text.length))) {
			return false;
		}
		text = xprof_text_skip(text, (tag & 7) == BYTES ? (size_t) value : 0);
		missing &= ~(1U << (tag >> 3));
	}
	return !missing;
}

const char *xprof_foreign_format(xprof_text text)
{
	xprof_text start = xprof_skip_space(text);

	for (size_t i = 0; start.length && i < XPROF_COUNT_OF(formats); i++) {
		const char *mark = formats[i].mark, *end = start.bytes + MIN(start.length, SEARCHED_BYTES);

		if (xprof_text_starts_with(start, xprof_text_of(formats[i].start))
			&& (!*mark || zend_memnstr(start.bytes, mark, strlen(mark), end))) {
			return formats[i].description;
		}
	}
	return is_pprof(text) ? UNREAD("a pprof profile") : NULL;
}
