/* What an export from the explorer is of. Tab steps through those before EXPORT_TABBED. */
#ifndef RETROLIFE_UI_ACTIONS_EXPORT_SUBJECT_H
#define RETROLIFE_UI_ACTIONS_EXPORT_SUBJECT_H

typedef enum {
    EXPORT_USUAL,
    EXPORT_TARGET, /* in place of EXPORT_USUAL when there is no start */
    EXPORT_FOCUS,
    EXPORT_CHAIN,
    EXPORT_START,
    EXPORT_SUBMISSION,
    EXPORT_PLAIN,
    EXPORT_CERTIFICATE,
    EXPORT_MAP,
    EXPORT_INSPECTOR,
    EXPORT_TABBED,
    EXPORT_GALLERY = EXPORT_TABBED,
    EXPORT_WATCH,
    EXPORT_WORKSPACE,
} ExportSubject;

#endif
