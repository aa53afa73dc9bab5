/* A stand-in; see ../php.h. */

char *php_win32_error_to_msg(HRESULT error);
void php_win32_error_msg_free(char *message);
