#include "src/format/native/packed_functions.h"

#include "src/format/native/table.h"

enum {
	MODEL,      /* how many rows lie between it and this one */
	FILE_CUT,   /* the bytes to cut from the end of the model's file */
	FILE_ADDED, /* and to add from the text */
	NAME_KEPT,  /* the bytes to keep of the model's name */
	NAME_ADDED,
	HAS_FILE,   /* 1 if the file comes next in the name, as in those of closures and includes */
	NAME_AFTER, /* the bytes to add after that */
	LINE,
	WIDTH
};

/* It ends between characters, so that the rest is UTF-8 if the whole is. */
static size_t common_start(xprof_text text, xprof_text model)
{
	const size_t most = MIN(text.length, model.length);
	size_t length = 0;

	while (length + sizeof(uint64_t) <= most && !memcmp(text.bytes + length, model.bytes + length, sizeof(uint64_t))) {
		length += sizeof(uint64_t);
	}
	while (length < most && text.bytes[length] == model.bytes[length]) {
		length++;
	}
	while (length && length < text.length && (text.bytes[length] & 0xC0) == 0x80) {
		length--;
	}
	return length;
}

/* `by_file` has a row plus one by the hash of its file. Any row will do as a model, so collisions do no harm. */
static uint32_t choose_model(xprof_table *by_file, xprof_text file, uint32_t row)
{
	const uint64_t hash = xprof_text_hash(file);
	const xprof_slot *slot = xprof_table_find(by_file, hash);
	const uint32_t model = slot ? (uint32_t) slot->value - 1 : row - 1;

	xprof_table_set(by_file, hash, row + 1);
	return model;
}

static void pack(const xprof_function *function, const xprof_function *model, int64_t *cells, xprof_buffer *text)
{
	const xprof_text file = function->file;
	const size_t file_kept = common_start(file, model->file), name_kept = common_start(function->name, model->name);
	const xprof_text rest = xprof_text_skip(function->name, name_kept);
	const char *found = file.length && file.length <= rest.length
		? zend_memnstr(rest.bytes, file.bytes, file.length, rest.bytes + rest.length)
		: NULL;
	const xprof_text added = {rest.bytes, found ? (size_t) (found - rest.bytes) : rest.length};
	const xprof_text after = xprof_text_skip(rest, added.length + (found ? file.length : 0));

	cells[FILE_CUT] = (int64_t) (model->file.length - file_kept);
	cells[FILE_ADDED] = (int64_t) (file.length - file_kept);
	cells[NAME_KEPT] = (int64_t) name_kept;
	cells[NAME_ADDED] = (int64_t) added.length;
	cells[HAS_FILE] = found != NULL;
	cells[NAME_AFTER] = (int64_t) after.length;
	cells[LINE] = function->line;
	xprof_buffer_append(text, xprof_text_skip(file, file_kept));
	xprof_buffer_append(text, added);
	xprof_buffer_append(text, after);
}

static const xprof_function no_model;

void xprof_packed_functions_write(xprof_output *out, const xprof_profile *profile)
{
	xprof_table_writer table;
	xprof_table by_file = {0};
	xprof_buffer text = {0};

	xprof_put_string(out, "{\"rows\":");
	if (!xprof_table_writer_begin(&table, out, "00000000")) {
		return;
	}
	for (uint32_t row = 0; row < profile->function_count; row++) {
		const uint32_t model = choose_model(&by_file, profile->functions[row].file, row);
		int64_t *cells = xprof_table_writer_row(&table);

		cells[MODEL] = row - 1 - model;
		pack(&profile->functions[row], row ? &profile->functions[model] : &no_model, cells, &text);
	}
	xprof_table_writer_end(&table);
	xprof_put_string(out, ",\n\"text\":");
	xprof_native_put_text(out, xprof_buffer_text(&text));
	xprof_put_char(out, '}');
	out->failed |= text.failed;
	xprof_buffer_free(&text);
	xprof_table_free(&by_file);
}

static void take(xprof_buffer *into, xprof_text *from, int64_t count)
{
	if (from->bytes) {
		xprof_buffer_append(into, (xprof_text){from->bytes, (size_t) count});
		*from = xprof_text_skip(*from, (size_t) count);
	}
}

/* Leaves the name in the reader's first buffer and the file in its second. False if the row asks for too much. */
static bool unpack(xprof_native_reader *in, const int64_t *cells, uint32_t row, xprof_text *text)
{
	if (cells[MODEL] >= MAX(row, 1)) {
		return false;
	}
	xprof_function model = row ? in->profile->functions[row - 1 - cells[MODEL]] : no_model;

	if (cells[FILE_CUT] > (int64_t) model.file.length || cells[NAME_KEPT] > (int64_t) model.name.length
		|| cells[FILE_ADDED] + cells[NAME_ADDED] + cells[NAME_AFTER] > (int64_t) text->length) {
		return false;
	}
	in->first.length = in->second.length = 0;
	take(&in->second, &model.file, (int64_t) model.file.length - cells[FILE_CUT]);
	take(&in->second, text, cells[FILE_ADDED]);
	take(&in->first, &model.name, cells[NAME_KEPT]);
	take(&in->first, text, cells[NAME_ADDED]);
	if (cells[HAS_FILE]) {
		xprof_buffer_append(&in->first, xprof_buffer_text(&in->second));
	}
	take(&in->first, text, cells[NAME_AFTER]);
	in->profile->failed |= in->first.failed || in->second.failed;
	return true;
}

void xprof_packed_functions_read(
	xprof_native_reader *in, void (*add)(xprof_native_reader *in, uint32_t row, const xprof_function *function))
{
	static const xprof_native_range ranges[WIDTH] = {{0, UINT32_MAX}, {0, UINT32_MAX}, {0, UINT32_MAX}, {0, UINT32_MAX},
		{0, UINT32_MAX}, {0, 1}, {0, UINT32_MAX}, {0, UINT32_MAX}};
	xprof_json *json = in->json;
	xprof_table_reader table;
	xprof_buffer bytes = {0};
	xprof_text key, text = {0};
	const char *rows = json->at;

	for (xprof_json_open(json, '{'); xprof_json_next_member(json, &key);) {
		if (xprof_text_is(key, "text")) {
			text = xprof_native_text(in, &bytes);
		} else {
			rows = xprof_text_is(key, "rows") ? json->at : rows;
			xprof_json_skip(json);
		}
	}
	const char *end = json->at;

	xprof_json_seek(json, rows);
	xprof_table_reader_begin(&table, in, ranges, WIDTH, 0);
	for (uint32_t row = 0; xprof_table_reader_next(&table); row++) {
		if (!unpack(in, table.cells, row, &text)) {
			xprof_fail(in->error, "packed function %u takes text that is not there", row);
		} else if (!in->profile->failed && xprof_native_count_unpacked(in, in->first.length + in->second.length)) {
			add(in, row,
				&(xprof_function){.name = xprof_buffer_text(&in->first),
					.file = xprof_buffer_text(&in->second),
					.line = (uint32_t) table.cells[LINE]});
		}
	}
	xprof_json_seek(json, end);
	xprof_buffer_free(&bytes);
}
