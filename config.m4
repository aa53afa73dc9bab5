PHP_ARG_ENABLE([xprof],
  [whether to enable the xprof profiler],
  [AS_HELP_STRING([--enable-xprof], [Enable the xprof profiler])],
  [no])

if test "$PHP_XPROF" != "no"; then
  xprof_cflags="-DZEND_ENABLE_STATIC_TSRMLS_CACHE=1 -fvisibility=hidden"

  dnl Bind calls at load time: the lazy resolver needs more stack than a small fiber has.
  AX_CHECK_COMPILE_FLAG([-fno-plt], [xprof_cflags="$xprof_cflags -fno-plt"], [], [-Werror])

  dnl Intel's cores from Skylake to Cascade Lake decode a jump anew each time if it crosses a 32-byte boundary.
  AX_CHECK_COMPILE_FLAG([-Wa,-mbranches-within-32B-boundaries],
    [xprof_cflags="$xprof_cflags -Wa,-mbranches-within-32B-boundaries"], [], [-Werror])

  AC_CHECK_FUNC([pthread_create], [], [PHP_ADD_LIBRARY([pthread],, [XPROF_SHARED_LIBADD])])
  AC_CHECK_FUNC([timer_create], [], [AC_CHECK_LIB([rt], [timer_create], [PHP_ADD_LIBRARY([rt],, [XPROF_SHARED_LIBADD])])])
  AC_CHECK_HEADER([zlib.h], [], [AC_MSG_ERROR([xprof needs zlib's headers: install zlib1g-dev, zlib-devel or zlib-dev])])
  PHP_ADD_LIBRARY([z],, [XPROF_SHARED_LIBADD])
  PHP_SUBST([XPROF_SHARED_LIBADD])

  xprof_sources=$(cd PHP_EXT_SRCDIR([xprof]) && echo xprof.c src/*/*.c src/*/*/*.c)
  PHP_NEW_EXTENSION([xprof], [$xprof_sources], [$ext_shared],, [$xprof_cflags])

  for xprof_folder in $(cd PHP_EXT_SRCDIR([xprof]) && echo src/*/ src/*/*/); do
    PHP_ADD_BUILD_DIR([$ext_builddir/$xprof_folder])
  done

  dnl PECL installs the command itself, by package.xml. A copy from `make install` it would strip of its mode.
  if test -z "$PHP_PEAR_VERSION"; then
    PHP_ADD_MAKEFILE_FRAGMENT
  fi
fi
