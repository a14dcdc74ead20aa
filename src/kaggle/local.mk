libretrolife_a_SOURCES += \
	%reldir%/chance_table.c %reldir%/chance_table.h \
	%reldir%/kaggle.c %reldir%/kaggle.h \
	%reldir%/kaggle_header.c %reldir%/kaggle_header.h \
	%reldir%/kaggle_reader.c %reldir%/kaggle_reader.h
