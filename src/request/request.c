#include "src/request/request.h"

#include "SAPI.h"
#include "src/base/path.h"
#include "src/base/settings.h"
#include "src/scrub/scrub.h"

#define MAX_SUBJECT_BYTES 2000

bool xprof_request_is_command(void)
{
	return !SG(request_info).request_method;
}

const char *xprof_request_variable(const char *name)
{
	if (!SG(server_context)) {
		return NULL;
	}
	if (sapi_module.getenv) {
		return sapi_module.getenv(name, strlen(name));
	}
	/* PHP's own server gives them only through $_SERVER. */
	zend_is_auto_global_str(ZEND_STRL("_SERVER"));

	const zval *server = &PG(http_globals)[TRACK_VARS_SERVER];
	const zval *value =
		Z_TYPE_P(server) == IS_ARRAY ? zend_hash_str_find(Z_ARRVAL_P(server), name, strlen(name)) : NULL;
	return value && Z_TYPE_P(value) == IS_STRING ? Z_STRVAL_P(value) : NULL;
}

static void append_command(xprof_buffer *subject, const sapi_request_info *request)
{
	bool after_secret_name = false;

	if (request->argc < 1) {
		return;
	}
	xprof_scrubbed_path_append(subject, xprof_scrub_path(xprof_text_of(request->argv[0])));
	/* php-cgi makes a query string of the arguments that follow the script. */
	for (int i = 1; i < request->argc && !request->query_string && subject->length <= MAX_SUBJECT_BYTES; i++) {
		xprof_buffer_append_char(subject, ' ');
		after_secret_name = xprof_scrub_argument(subject, xprof_text_of(request->argv[i]), after_secret_name);
	}
}

void xprof_request_subject(xprof_buffer *subject)
{
	const sapi_request_info *request = &SG(request_info);

	if (xprof_request_is_command()) {
		append_command(subject, request);
	} else {
		/* Under FastCGI request_uri is only the script's name. */
		const char *uri = xprof_request_variable("REQUEST_URI");

		uri = uri ? uri : request->request_uri;
		xprof_buffer_append(subject, xprof_text_of(request->request_method));
		xprof_buffer_append_char(subject, ' ');
		xprof_scrub_request_uri(subject, xprof_text_of(uri));
	}
	if (subject->length > MAX_SUBJECT_BYTES) {
		subject->length = MAX_SUBJECT_BYTES;
		/* Not in the middle of a UTF-8 sequence. */
		for (int i = 0; i < 3 && (subject->bytes[subject->length] & 0xC0) == 0x80; i++) {
			subject->length--;
		}
		xprof_buffer_append(subject, XPROF_TEXT("..."));
	}
}

/* The engine knows files by their real paths, so the root has to be one too. */
static bool resolve(const char *path, char *resolved)
{
	return path && *path && VCWD_REALPATH(path, resolved) != NULL;
}

static size_t parent_length(const char *path, size_t length)
{
	while (length > 0 && !IS_SLASH(path[--length])) {
	}
	return length;
}

/* The length of the nearest folder, at or above the first `length` bytes, that holds vendor/; 0 if none does. */
static size_t find_project(const char *path, size_t length)
{
	xprof_buffer vendor = {0};
	zend_stat_t status;

	for (; length > 0; length = parent_length(path, length)) {
		vendor.length = 0;
		xprof_buffer_append(&vendor, (xprof_text){path, length});
		xprof_buffer_append(&vendor, XPROF_TEXT("/vendor\0"));
		if (!vendor.failed && VCWD_STAT(vendor.bytes, &status) == 0 && S_ISDIR(status.st_mode)) {
			break;
		}
	}
	xprof_buffer_free(&vendor);
	return length;
}

static bool find_root(xprof_buffer *root, char *path)
{
	const char *setting = XPROF_SETTING(root);

	if (setting && *setting) {
		setting = resolve(setting, path) ? path : setting;
		return xprof_path_append_folder(root, setting, strlen(setting));
	}

	/* Code from -r or standard input has no script; it stands in the working directory. */
	bool has_script = resolve(SG(request_info).path_translated, path);
	if (!has_script && !VCWD_GETCWD(path, MAXPATHLEN)) {
		return false;
	}
	size_t folder_length = has_script ? parent_length(path, strlen(path)) : strlen(path);
	size_t project_length = find_project(path, folder_length);
	bool found = xprof_path_append_folder(root, path, project_length ? project_length : folder_length);

	if (!project_length && !xprof_request_is_command() && resolve(xprof_request_variable("DOCUMENT_ROOT"), path)) {
		root->length = 0;
		return xprof_path_append_folder(root, path, strlen(path));
	}
	return found;
}

bool xprof_request_root(xprof_buffer *root)
{
	/* Not on the stack, which may be a small fiber's. */
	char *path = malloc(MAXPATHLEN);
	int saved_errno = errno;
	bool found = path && find_root(root, path);

	root->failed |= !path;
	errno = saved_errno;
	free(path);
	return found;
}
