# The shared library takes from libretrolife.a only the objects that these files need.
library_sources = \
	%reldir%/analysis.c \
	%reldir%/boards.c \
	%reldir%/handle.c %reldir%/handle.h \
	%reldir%/likeliest.c \
	%reldir%/many.c \
	%reldir%/reply.c %reldir%/reply.h \
	%reldir%/run.c \
	%reldir%/settings.c %reldir%/settings.h \
	%reldir%/solve.c \
	%reldir%/step.c
include_HEADERS = %reldir%/retrolife.h
dist_man3_MANS = man/retrolife.3

# The number rises only if a program that was built with an older retrolife.h would break.
soname = libretrolife.so.0
sharedlibdir = $(libdir)
sharedlib_PROGRAMS = libretrolife.so.0
libretrolife_so_0_SOURCES = $(library_sources)
libretrolife_so_0_LDADD = libretrolife.a $(kernels)
libretrolife_so_0_LDFLAGS = $(AM_LDFLAGS) -shared -Wl,-soname,$(soname) -Wl,--as-needed \
	-Wl,--version-script,$(srcdir)/%reldir%/exports.map
EXTRA_libretrolife_so_0_DEPENDENCIES = %reldir%/exports.map

EXTRA_DIST += %reldir%/exports.map %reldir%/retrolife.pc.in
pkgconfigdir = $(libdir)/pkgconfig

# retrolife.pc is written now, since `make install` may be given another prefix than `make` was.
# pkg-config needs a backslash before each space in a path.
install-data-hook:
	ln -sf $(soname) '$(DESTDIR)$(libdir)/libretrolife.so'
	$(MKDIR_P) '$(DESTDIR)$(pkgconfigdir)'
	sed -e 's|[@]libdir@|$(libdir)|; s|[@]includedir@|$(includedir)|' \
		-e 's|[@]VERSION@|$(VERSION)|; /^[a-z]*=/s| |\\ |g' \
		$(srcdir)/%reldir%/retrolife.pc.in >'$(DESTDIR)$(pkgconfigdir)/retrolife.pc'
	chmod 644 '$(DESTDIR)$(pkgconfigdir)/retrolife.pc'
uninstall-hook:
	rm -f '$(DESTDIR)$(libdir)/libretrolife.so' '$(DESTDIR)$(pkgconfigdir)/retrolife.pc'
