#include "src/base/path.h"

bool xprof_path_append_folder(xprof_buffer *out, const char *path, size_t length)
{
	while (length > 0 && IS_SLASH(path[length - 1])) {
		length--;
	}
	xprof_buffer_append(out, (xprof_text){path, length});
	return length > 0;
}

const char *xprof_path_format(xprof_buffer *path, const char *format, ...)
{
	char *piece = NULL;
	va_list arguments;

	va_start(arguments, format);
	ap_php_vasprintf(&piece, format, arguments);
	va_end(arguments);
	path->failed |= !piece;
	path->length -= path->length && !path->bytes[path->length - 1];
	xprof_buffer_append(path, (xprof_text){piece, piece ? strlen(piece) + 1 : 0});
	free(piece);
	return path->failed ? NULL : path->bytes;
}

void xprof_path_append_absolute(xprof_buffer *absolute, const char *path)
{
	if (!IS_ABSOLUTE_PATH(path, strlen(path))) {
		char *directory = malloc(MAXPATHLEN);

		if (directory && VCWD_GETCWD(directory, MAXPATHLEN)) {
			xprof_path_append_folder(absolute, directory, strlen(directory));
			xprof_buffer_append_char(absolute, DEFAULT_SLASH);
		}
		free(directory);
	}
	xprof_path_append_folder(absolute, path, strlen(path));
}
