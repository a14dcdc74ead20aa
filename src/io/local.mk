libretrolife_a_SOURCES += \
	%reldir%/built_in.h \
	%reldir%/chunk.h \
	%reldir%/code_block.c %reldir%/code_block.h \
	%reldir%/compression.h \
	%reldir%/error.c %reldir%/error.h \
	%reldir%/output.c %reldir%/output.h \
	%reldir%/output_lock.c %reldir%/output_lock.h \
	%reldir%/signature.c %reldir%/signature.h \
	%reldir%/path.h \
	%reldir%/source.c %reldir%/source.h \
	%reldir%/text.c %reldir%/text.h \
	%reldir%/text_head.c %reldir%/text_head.h \
	%reldir%/text_read.c

if PROGRAM
libretrolife_a_SOURCES += %reldir%/table.c %reldir%/table.h
endif

if WITH_LIBARCHIVE
libretrolife_a_SOURCES += %reldir%/compression.c
else
libretrolife_a_SOURCES += %reldir%/compression_absent.c
endif
