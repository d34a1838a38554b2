# An Autoconf configure script, with Automake dependency tracking and a Libtool C++ library.
. "$TESTS/driver/lib.sh"
cat >configure.ac <<'END'
AC_INIT([demo], [1])
AM_INIT_AUTOMAKE([foreign])
AC_CONFIG_HEADERS([config.h])
AC_PROG_CC
AC_PROG_CXX
LT_INIT
AC_CHECK_HEADERS([unistd.h such_thing.h])
AC_CHECK_FUNCS([memcpy such_thing])
AC_CHECK_DECLS([strchr, such_thing])
AC_SEARCH_LIBS([cos], [m])
AC_CHECK_SIZEOF([long])
AC_C_BIGENDIAN
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
END
cat >Makefile.am <<'END'
lib_LTLIBRARIES = libdemo.la
libdemo_la_SOURCES = demo.cpp
libdemo_la_LDFLAGS = -Wl,--no-undefined
bin_PROGRAMS = app
app_SOURCES = app.c
app_LDADD = libdemo.la
END
cat >demo.cpp <<'END'
static struct Start { int value; Start() : value(30) {} ~Start() { value = 0; } } start;
extern "C" int demo() { try { throw 4; } catch (int thrown) { return start.value + thrown; } }
END
cat >app.c <<'END'
#include "config.h"
#include <stdio.h>
int demo(void);
int main(void) { printf("%d %d\n", demo(), SIZEOF_LONG); return 0; }
END
logged autoreconf -i
logged ./configure --cache-file=answers CFLAGS=-O0 CXXFLAGS=-O0
(
  . ./answers
  for name in ac_cv_{c,cxx}_compiler_gnu ac_cv_prog_cc_g ac_cv_header_{unistd,such_thing}_h \
    ac_cv_func_{memcpy,such_thing} ac_cv_have_decl_{strchr,such_thing} ac_cv_search_cos ac_cv_c_bigendian \
    am_cv_{CC,CXX}_dependencies_compiler_type lt_cv_prog_gnu_ld lt_cv_prog_compiler_{pic,static}_works; do
    echo "$name=${!name}"
  done
)
logged make
./app
ls .libs/libdemo.{a,so.0.0.0}
shows "library loads libstdc++" 'NEEDED.*libstdc' readelf -d .libs/libdemo.so
