libretrolife_a_SOURCES += \
	%reldir%/alternative_queue.c %reldir%/alternative_queue.h \
	%reldir%/config.h \
	%reldir%/edit_list.h \
	%reldir%/file_names.c %reldir%/file_names.h \
	%reldir%/findings.c %reldir%/findings.h \
	%reldir%/gallery.h \
	%reldir%/gallery_items.c %reldir%/gallery_items.h \
	%reldir%/history.c %reldir%/history.h \
	%reldir%/insight.h \
	%reldir%/inspection.c %reldir%/inspection.h \
	%reldir%/inspection_conflict.c \
	%reldir%/listed_rows.c %reldir%/listed_rows.h \
	%reldir%/listing.c %reldir%/listing.h \
	%reldir%/map_view.c %reldir%/map_view.h \
	%reldir%/model.h \
	%reldir%/obstacles.c %reldir%/obstacles.h \
	%reldir%/open.c %reldir%/open.h \
	%reldir%/prompt.c %reldir%/prompt.h \
	%reldir%/proof_view.c %reldir%/proof_view.h \
	%reldir%/remembered.c %reldir%/remembered.h \
	%reldir%/row.c %reldir%/row.h \
	%reldir%/search_status.h \
	%reldir%/state.c %reldir%/state.h \
	%reldir%/transition.c %reldir%/transition.h \
	%reldir%/watch.c %reldir%/watch.h
