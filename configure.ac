AC_PREREQ([2.69])
AC_INIT([retrolife], [1.0.0])
AC_CONFIG_SRCDIR([ui/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.15 foreign tar-ustar subdir-objects -Wall])
AM_SILENT_RULES([yes])

: "${CFLAGS=-O2 -g}"
AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg-config is missing; on Debian, install pkgconf])])
PKG_PROG_PKG_CONFIG

AC_DEFUN([RETROLIFE_MISSING], [AC_MSG_ERROR([$1 is missing; on Debian, install $2])])
AS_IF([test -z "$PKG_CONFIG"], [RETROLIFE_MISSING([pkg-config], [pkgconf])])

AC_SEARCH_LIBS([sqrt], [m])
AC_CHECK_FUNCS([fopencookie sched_getaffinity])
AC_CHECK_HEADERS([picosat/picosat.h picosat.h], [found_picosat=yes; break])
AS_IF([test "$found_picosat" != yes], [RETROLIFE_MISSING([picosat.h], [picosat])])
AC_SEARCH_LIBS([picosat_set_interrupt], [picosat], [], [RETROLIFE_MISSING([PicoSAT], [picosat])])

AC_ARG_ENABLE([program], [AS_HELP_STRING([--disable-program], [build only the library])])
AM_CONDITIONAL([PROGRAM], [test "$enable_program" != no])
AS_IF([test "$enable_program" != no], [
  AC_CHECK_HEADER([csv.h], [], [RETROLIFE_MISSING([csv.h], [libcsv-dev])])
  AC_SEARCH_LIBS([csv_parse], [csv], [], [RETROLIFE_MISSING([libcsv], [libcsv-dev])])
  PKG_CHECK_MODULES([CURSES], [ncursesw >= 6.1], [], [RETROLIFE_MISSING([ncursesw], [libncurses-dev])])
  PKG_CHECK_MODULES([JANSSON], [jansson], [], [RETROLIFE_MISSING([Jansson], [libjansson-dev])])
], [
  with_libarchive=no with_libpng=no with_giflib=no with_cairo=no with_turbojpeg=no with_netpbm=no
])

# RETROLIFE_OPTIONAL(LIBRARY, PACKAGE, PURPOSE, CHECK), where CHECK sets found=yes if it is there.
AC_DEFUN([RETROLIFE_OPTIONAL], [
  AC_ARG_WITH([$1], [AS_HELP_STRING([--without-$1], [leave out $3])])
  found=no
  AS_IF([test "$with_$1" != no], [$4])
  AS_CASE([$found/$with_$1],
          [no/yes], [RETROLIFE_MISSING([$1], [$2])],
          [no/], [AC_MSG_WARN([$1 is missing or too old, so there will be no $3; on Debian, install $2])])
  AS_IF([test "$found" = yes], [have=1], [have=0])
  AC_DEFINE_UNQUOTED(AS_TR_CPP([HAVE_$1]), [$have], [1 if $1 is used, else 0.])
  AM_CONDITIONAL(AS_TR_CPP([WITH_$1]), [test "$found" = yes])
])
RETROLIFE_OPTIONAL([libarchive], [libarchive-dev and zlib1g-dev], [zip, gzip or xz],
                   [PKG_CHECK_MODULES([ARCHIVE], [libarchive zlib], [found=yes], [:])])
RETROLIFE_OPTIONAL([libpng], [libpng-dev], [PNG input or output],
                   [PKG_CHECK_MODULES([PNG], [libpng >= 1.6], [found=yes], [:])])
RETROLIFE_OPTIONAL([giflib], [libgif-dev], [GIF input or output],
                   [AC_CHECK_HEADER([gif_lib.h], [AC_SEARCH_LIBS([EGifGCBToExtension], [gif], [found=yes])])])
RETROLIFE_OPTIONAL([cairo], [libpango1.0-dev], [PNG, GIF or PDF output, or words beyond ASCII],
                   [PKG_CHECK_MODULES([CAIRO], [pangocairo >= 1.44 cairo-pdf >= 1.16],
                                      [found=yes LIBS="$CAIRO_LIBS $LIBS"], [:])])
# Their headers are not held to this project's warnings.
CAIRO_CFLAGS=`echo " $CAIRO_CFLAGS" | sed 's/ -I/ -isystem /g'`
RETROLIFE_OPTIONAL([turbojpeg], [libturbojpeg0-dev and libexif-dev], [JPEG input],
                   [PKG_CHECK_MODULES([JPEG], [libturbojpeg >= 2.1 libexif], [found=yes], [:])])
RETROLIFE_OPTIONAL([netpbm], [libnetpbm-dev], [PBM input],
                   [AC_CHECK_HEADER([netpbm/pam.h], [AC_SEARCH_LIBS([pnm_readpaminit], [netpbm], [found=yes])])])
RETROLIFE_OPTIONAL([cadical], [libcadical-dev], [faster engine for long searches and proofs],
                   [AC_CHECK_HEADER([ccadical.h],
                     [AC_CHECK_LIB([cadical], [ccadical_limit],
                                   [found=yes LIBS="-lcadical -lstdc++ $LIBS"], [], [-lstdc++])])])

PKG_CHECK_MODULES([CMOCKA], [cmocka], [],
                  [AC_MSG_WARN([cmocka is missing, so make check will fail; install libcmocka-dev])])
AC_CHECK_PROGS([PYTHON], [python3], [python3])

AC_MSG_CHECKING([whether to build the AVX2 and AVX-512 kernels])
AC_COMPILE_IFELSE([AC_LANG_PROGRAM([[
#ifndef __x86_64__
#error
#endif
]], [[return __builtin_cpu_supports("avx512vl");]])], [x86_kernels=yes], [x86_kernels=no])
AC_MSG_RESULT([$x86_kernels])
AS_IF([test "$x86_kernels" = yes],
      [AC_DEFINE([HAVE_X86_KERNELS], [1], [Define if the AVX2 and AVX-512 kernels are built.])])
AM_CONDITIONAL([X86_KERNELS], [test "$x86_kernels" = yes])

WARNING_CFLAGS="-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes"
AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "$enable_werror" = yes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])
AC_SUBST([WARNING_CFLAGS])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
