#include "src/profile/profile.h"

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
	size_t start = name->length;
	uint32_t recursion = 0;

	while (start > 0 && name->bytes[start - 1] >= '0' && name->bytes[start - 1] <= '9') {
		start--;
	}
	if (start < 2 || start == name->length || name->length - start > RECURSION_MAX_DIGITS
		|| name->bytes[start - 1] != '@' || name->bytes[start] == '0') {
		return 0;
	}
	for (size_t i = start; i < name->length; i++) {
		recursion = recursion * 10 + (uint32_t) (name->bytes[i] - '0');
	}
	name->length = start - 1;
	return recursion;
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
