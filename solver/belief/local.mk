libretrolife_a_SOURCES += \
	%reldir%/belief.c %reldir%/belief.h \
	%reldir%/belief_task.h \
	%reldir%/kernel.c %reldir%/kernel.h \
	%reldir%/kernel_update.c \
	%reldir%/lanes.h \
	%reldir%/local_prior.c %reldir%/local_prior.h \
	%reldir%/mirror.c %reldir%/mirror.h \
	%reldir%/prior.c %reldir%/prior.h \
	%reldir%/sites.c %reldir%/sites.h \
	%reldir%/soups.c %reldir%/soups.h

# The kernels for particular instruction sets.
if X86_KERNELS
kernels += libavx2.a libavx512.a
noinst_LIBRARIES += $(kernels)
libavx2_a_SOURCES = %reldir%/kernel_update.c
libavx2_a_CFLAGS = $(AM_CFLAGS) -mavx2 -DKERNEL_UPDATE=kernel_update_avx2
libavx512_a_SOURCES = %reldir%/kernel_avx512.c
libavx512_a_CFLAGS = $(AM_CFLAGS) -mavx512vl -mavx512bw
endif
