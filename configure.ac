AC_INIT([ramplab], [1.3.0])
AC_CONFIG_SRCDIR([src/engine/game.c])
AC_CONFIG_AUX_DIR([build-aux/autotools])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_PROG_AWK
AM_PROG_AR
AC_PROG_RANLIB

PKG_CHECK_MODULES([LIBRARY], [ncursesw >= 6.1 inih cminpack libutf8proc muparser luajit libqrencode])
PKG_CHECK_MODULES([SERVER], [libssh >= 0.10 libwebsockets >= 4.1])
AC_SEARCH_LIBS([forkpty], [util])
AC_SEARCH_LIBS([exp], [m])

dnl Only the tests and the benchmark need these.
PKG_CHECK_MODULES([TESTING], [cmocka vterm], [have_testing=yes], [have_testing=no])
AM_CONDITIONAL([HAVE_TESTING], [test "$have_testing" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
