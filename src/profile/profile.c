#include "src/profile/profile.h"

#include "src/base/ascii.h"

#define NOTE_MAX_BYTES 512
#define RECURSION_MAX_DIGITS 9

void xprof_profile_set_text(xprof_profile *profile, xprof_text *field, xprof_text text)
{
	profile->failed |= !xprof_text_set(field, text);
}

void xprof_profile_drop_metrics(xprof_profile *profile, uint32_t metrics)
{
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		if (!(metrics & XPROF_METRIC_BIT(metric))) {
			continue;
		}
		profile->meta.flags &= ~xprof_metrics[metric].flag;
		for (uint32_t i = 0; i < profile->edge_count; i++) {
			profile->edges[i].costs.of[metric] = 0;
		}
		for (uint32_t i = 0; i < profile->node_count; i++) {
			profile->nodes[i].costs.of[metric] = 0;
		}
	}
	profile->metrics &= ~metrics;
}

void xprof_profile_note(xprof_profile *profile, const char *code, const char *format, ...)
{
	char note[NOTE_MAX_BYTES];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(note, sizeof(note), format, arguments);
	va_end(arguments);

	xprof_entry *entry = xprof_map_entry(&profile->meta.notes, xprof_text_of(note));
	profile->failed |= !entry || !xprof_text_set(&entry->text, xprof_text_of(code));
}

uint32_t xprof_name_take_recursion(xprof_text *name)
{
	xprof_text rest = *name;
	const xprof_text digits = xprof_take_last_digits(&rest);
	int64_t recursion;

	if (digits.length > RECURSION_MAX_DIGITS || !xprof_parse_digits(digits, &recursion) || digits.bytes[0] == '0'
		|| rest.length < 2 || rest.bytes[rest.length - 1] != '@') {
		return 0;
	}
	name->length = rest.length - 1;
	return (uint32_t) recursion;
}

static void append_end(const xprof_profile *profile, xprof_end end, xprof_buffer *key)
{
	xprof_buffer_append(key, profile->functions[end.function].name);
	if (end.recursion) {
		xprof_buffer_append_char(key, '@');
		xprof_buffer_append_int(key, end.recursion);
	}
}

void xprof_profile_edge_key(const xprof_profile *profile, const xprof_edge *edge, xprof_buffer *key)
{
	if (edge->caller.function != XPROF_NONE) {
		append_end(profile, edge->caller, key);
		xprof_buffer_append(key, XPROF_TEXT("==>"));
	}
	append_end(profile, edge->callee, key);
}

void xprof_profile_label(xprof_profile *profile, xprof_text key, xprof_text value)
{
	xprof_entry *label = xprof_map_entry(&profile->meta.labels, key);

	profile->failed |= !label || !xprof_text_set(&label->text, value);
}
