/* What every source file includes first: the build's configuration, PHP's headers and the module's identity. */

#ifndef PHP_XPROF_H
#define PHP_XPROF_H

#if defined(__linux__) && !defined(_GNU_SOURCE)
#define _GNU_SOURCE 1
#endif

#ifdef HAVE_CONFIG_H
#include "config.h"
#endif

#include "php.h"

#if PHP_VERSION_ID < 80100
#error "xprof needs PHP 8.1 or later"
#endif

#define PHP_XPROF_VERSION "0.2.0"

extern zend_module_entry xprof_module_entry;
#define phpext_xprof_ptr &xprof_module_entry

/* Xprof\Exception. */
extern zend_class_entry *xprof_exception_ce;

#if defined(ZTS) && defined(COMPILE_DL_XPROF)
ZEND_TSRMLS_CACHE_EXTERN()
#endif

/* A variable of one thread that several files share. Hidden, so that the hot path reaches it without the GOT. */
#if defined(__GNUC__) && !defined(_WIN32)
#define XPROF_SHARED_TLS ZEND_EXT_TLS __attribute__((visibility("hidden")))
#else
#define XPROF_SHARED_TLS ZEND_EXT_TLS
#endif

/* Asks for the memory that lies so far past an address, which need not exist. */
#ifdef __GNUC__
#define XPROF_PREFETCH(address, bytes) __builtin_prefetch((const void *) ((uintptr_t) (address) + (bytes)))
#else
#define XPROF_PREFETCH(address, bytes) ((void) 0)
#endif

/* A request's tables are larger than the CPU's own cache, and the CPU does not look ahead past the end of a page. */
#define XPROF_BYTES_AHEAD 768

#define XPROF_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
