/*
 * Stands in for PHP's headers, whose Windows edition only MSVC reads, so that mingw-w64 can compile src/platform/.
 * It declares what those sources use and no more. Nothing built with it can run.
 */

#ifndef XPROF_STAND_IN_PHP_H
#define XPROF_STAND_IN_PHP_H

#include <errno.h>
#include <inttypes.h>
#include <io.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define PHP_VERSION_ID 80100

#define ZEND_TLS static
#define ZEND_ATTRIBUTE_FORMAT(kind, text, first) __attribute__((format(gnu_printf, text, first)))
#define ZEND_UNREACHABLE() __builtin_unreachable()
#define zend_always_inline inline
#define EXPECTED(condition) (condition)

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

#define IS_SLASH(c) ((c) == '/' || (c) == '\\')
#define VCWD_OPEN(path, flags) _open(path, flags)
#define zend_fstat _fstat64
typedef struct _stat64 zend_stat_t;

typedef struct zend_module_entry zend_module_entry;
typedef struct zend_class_entry zend_class_entry;

typedef struct {
	size_t len;
	char val[1];
} zend_string;

#define ZSTR_LEN(string) ((string)->len)
#define ZSTR_VAL(string) ((string)->val)

uint64_t zend_hash_func(const char *bytes, size_t length);
int zend_binary_strcasecmp(const char *a, size_t a_length, const char *b, size_t b_length);
const char *zend_memnstr(const char *haystack, const char *needle, size_t needle_length, const char *end);

#endif
