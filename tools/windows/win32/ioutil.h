/* A stand-in; see ../php.h. */

wchar_t *php_win32_ioutil_any_to_w(const char *path);
char *php_win32_ioutil_w_to_any(const wchar_t *path);
