# `make weights` fits the weights in solver/likeliest again; see CONTRIBUTING.md.
EXTRA_PROGRAMS += %reldir%/fit
%canon_reldir%_fit_SOURCES = %reldir%/fit.c %reldir%/fit.h %reldir%/fit_context.c \
	%reldir%/fit_network.c

weights:
	for part in context network; do \
		$(MAKE) %reldir%/fit$(EXEEXT) && %reldir%/fit $$part >weights.new && \
		mv weights.new $(srcdir)/solver/likeliest/$${part}_weights.def || exit 1; \
	done
.PHONY: weights
