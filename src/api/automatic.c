#include "src/api/automatic.h"

#include "SAPI.h"
#include "ext/standard/basic_functions.h"
#include "php_main.h"
#include "src/api/allowance.h"
#include "src/api/flags.h"
#include "src/api/list.h"
#include "src/api/request.h"
#include "src/api/save.h"
#include "src/api/session.h"
#include "src/api/settings.h"
#include "src/api/spool.h"
#include "src/api/trigger.h"
#include "src/engine/compat.h"
#include "src/platform/random.h"
#include "src/platform/signals.h"

#define LOG_LINE_BYTES 1024

typedef struct {
	bool running;
	bool requested;             /* someone asked for this very one, so it is kept however short it is */
	const xprof_format *format; /* once the file has a name; else NULL */
	xprof_spool_name name;
	xprof_buffer folder; /* these two are absolute, as the program may change its working directory */
	xprof_buffer file;   /* xprof.output_file, with a NUL; or empty */
} automatic;

ZEND_TLS automatic current;
ZEND_TLS bool output_file_is_taken;
ZEND_TLS volatile bool saving;

/* Only the command line uses this, and it has one thread. */
static xprof_vm_interrupt *main_interrupt;

static void log_line(const char *format, ...) ZEND_ATTRIBUTE_FORMAT(printf, 1, 2);

static void log_line(const char *format, ...)
{
	char line[LOG_LINE_BYTES];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(line, sizeof(line), format, arguments);
	va_end(arguments);
	php_log_err(line);
}

static bool is_command_line(void)
{
	return strcmp(sapi_module.name, "cli") == 0;
}

static void forget(void)
{
	xprof_buffer_free(&current.folder);
	xprof_buffer_free(&current.file);
	current = (automatic){0};
}

static bool write_file(const xprof_profile *profile, xprof_buffer *path)
{
	const xprof_format *format = current.format ? current.format : &xprof_formats[XPROF_SETTING(output_format)];
	xprof_spool_name name = current.format ? current.name : xprof_spool_new_name(format);
	xprof_error error = {0};

	if (current.file.length) {
		xprof_buffer_append(path, xprof_buffer_text(&current.file));
		xprof_save(profile, format, NULL, current.file.bytes, &error);
	} else {
		xprof_spool_save(profile, format, xprof_buffer_text(&current.folder), &name, path, &error);
	}
	if (xprof_failed(&error)) {
		log_line("xprof: cannot save %s: %s", path->failed ? "the profile" : path->bytes, error.text);
		return false;
	}
	path->length -= path->length > 0;
	return !path->failed;
}

/* Stops the running profile and saves it, with a note if there is one. Returns whether it wrote a file, and where. */
static bool save(const char *note, xprof_buffer *path)
{
	if (!current.running) {
		return false;
	}
	saving = true;
	bool wanted = current.requested || xprof_session_elapsed_ms() >= XPROF_SETTING(min_duration_ms);
	xprof_profile *profile = xprof_session_profile();
	bool saved = false;

	xprof_session_stop();
	if (!profile) {
		log_line("xprof: cannot save the profile: " XPROF_NO_MEMORY);
	} else if (wanted) {
		if (note) {
			xprof_profile_note(profile, "%s", note);
		}
		saved = write_file(profile, path);
	}
	xprof_profile_free(profile);
	forget();
	saving = false;
	if (is_command_line()) {
		xprof_signals_let_pass();
	}
	return saved;
}

static void save_with_note(const char *note)
{
	xprof_buffer path = {0};

	save(note, &path);
	xprof_buffer_free(&path);
}

static void ask_for_safe_point(void)
{
	xprof_vm_interrupt_raise(main_interrupt);
}

static bool is_saving(void)
{
	return saving;
}

static void save_for_signal(void)
{
	save_with_note("A signal ended the script.");
}

/* Calls `add` for each item of a list with commas, without the space around it. */
static void for_each_item(const char *list, xprof_options *options, void (*add)(xprof_options *, xprof_text))
{
	for (xprof_text item, rest = xprof_text_of(list); xprof_list_next(&rest, &item);) {
		add(options, item);
	}
}

static void add_label(xprof_options *options, xprof_text pair)
{
	xprof_text key, value;

	if (xprof_list_split_pair(pair, &key, &value)) {
		xprof_options_label(options, key, value);
	}
}

static bool start(uint32_t flags, bool requested)
{
	xprof_options options = {.flags = flags};
	const char *output_file = XPROF_SETTING(output_file);

	for_each_item(XPROF_SETTING(ignored_functions), &options, xprof_options_ignore);
	for_each_item(XPROF_SETTING(labels), &options, add_label);
	xprof_spool_folder(&current.folder);
	if (output_file && *output_file && is_command_line() && !output_file_is_taken) {
		xprof_request_absolute_path(&current.file, output_file);
		xprof_buffer_append_char(&current.file, '\0');
		/* The program's ini_set() does not change the format of a file that someone else has named. */
		current.format = &xprof_formats[XPROF_SETTING(output_format)];
		requested = output_file_is_taken = true;
	}
	options.failed |= current.folder.failed || current.file.failed;

	const char *refusal = xprof_session_start(&options);
	if (refusal) {
		log_line("xprof: cannot start an automatic profile, because %s", refusal);
		forget();
		return false;
	}
	current.running = true;
	current.requested = requested;
	if (is_command_line()) {
		main_interrupt = &EG(vm_interrupt);
		xprof_signals_hold((xprof_signal_actions){ask_for_safe_point, is_saving, save_for_signal});
	}
	return true;
}

static bool start_by_rate(void)
{
	uint64_t rate = (uint64_t) XPROF_SETTING(request_rate);

	return !xprof_session_is_running() && (rate == 1 || xprof_random() % rate == 0)
		&& start((uint32_t) XPROF_SETTING(flags), false);
}

/* Whether XPROF= asks for a profile, and with which flags. */
static bool environment_asks(uint32_t *flags)
{
	const char *value = is_command_line() || strcmp(sapi_module.name, "cli-server") == 0 ? getenv("XPROF") : NULL;

	if (!value || !*value || strcmp(value, "0") == 0) {
		return false;
	}
	if (strcmp(value, "1") != 0 && !xprof_flags_parse(xprof_text_of(value), flags)) {
		log_line("xprof: XPROF must be 0, 1 or " XPROF_FLAGS_VALID "; using xprof.flags");
	}
	return true;
}

void xprof_automatic_begin_request(void)
{
	uint32_t flags = (uint32_t) XPROF_SETTING(flags);

	/* Preloading runs as a request, and dl() starts one for the module in the middle of a script. */
	if (php_during_module_startup() || EG(current_execute_data)) {
		return;
	}
	if (xprof_trigger_is_pulled()) {
		const xprof_format *format = &xprof_formats[XPROF_SETTING(output_format)];

		if (start(flags, true)) {
			current.format = format;
			current.name = xprof_spool_new_name(format);
			xprof_trigger_answer(current.name.text);
		}
	} else if (environment_asks(&flags)) {
		start(flags, true);
	} else if (XPROF_SETTING(auto_start)) {
		start_by_rate();
	}
}

/* The kind of error and no more: its message can hold what the request sent. */
static const char *note_on_ending(void)
{
	if (PG(connection_status) & PHP_CONNECTION_TIMEOUT) {
		return "The script ran out of time (max_execution_time).";
	}
	if (!(PG(last_error_type) & E_FATAL_ERRORS) || !PG(last_error_message)) {
		return NULL;
	}
	if (xprof_text_starts_with(xprof_text_of_zstr(PG(last_error_message)), XPROF_TEXT("Allowed memory size of"))) {
		return "The script ran out of memory (memory_limit).";
	}
	return "The script ended with a fatal error.";
}

void xprof_automatic_end_request(void)
{
	if (current.running) {
		save_with_note(note_on_ending());
	}
	if (is_command_line()) {
		xprof_signals_end_request();
	}
}

bool xprof_automatic_is_running(void)
{
	return current.running;
}

void xprof_automatic_give_way(void)
{
	save_with_note("This profile was cut short, because the program started one of its own.");
}

void xprof_automatic_forked(void)
{
	current.format = NULL;
	current.file.length = 0;
	output_file_is_taken = true;
	if (is_command_line()) {
		xprof_signals_forked();
	}
}

ZEND_FUNCTION(xprof_auto_start)
{
	ZEND_PARSE_PARAMETERS_NONE();
	RETURN_BOOL(start_by_rate());
}

ZEND_FUNCTION(xprof_auto_save)
{
	xprof_buffer path = {0};

	ZEND_PARSE_PARAMETERS_NONE();
	if (save(NULL, &path)) {
		xprof_allowance allowance = xprof_allowance_begin();

		RETVAL_STRINGL(path.bytes, path.length);
		xprof_allowance_end(allowance);
	}
	xprof_buffer_free(&path);
}
