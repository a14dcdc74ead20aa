libretrolife_a_SOURCES += \
	%reldir%/calibration.c %reldir%/calibration.h \
	%reldir%/chances.c %reldir%/chances.h \
	%reldir%/context.c %reldir%/context.h %reldir%/context_weights.def \
	%reldir%/estimator.c %reldir%/estimator.h \
	%reldir%/evidence.c %reldir%/evidence.h \
	%reldir%/network.c %reldir%/network.h %reldir%/network_weights.def \
	%reldir%/pasts.c %reldir%/pasts.h \
	%reldir%/sampler.c %reldir%/sampler.h
