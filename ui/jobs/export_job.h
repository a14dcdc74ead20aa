/* Files that the explorer is writing. Each job has a copy of all that it needs, so one that may
 * take long runs on a thread of its own while the user goes on. These functions are for the main
 * thread. */
#ifndef RETROLIFE_UI_JOBS_EXPORT_JOB_H
#define RETROLIFE_UI_JOBS_EXPORT_JOB_H

#include "formats/pattern_sheet.h"
#include "pictures/sheet.h"
#include "solver/exchange/export.h"
#include "solver/likeliest/chances.h"
#include "ui/jobs/proof_order.h"
#include "ui/jobs/start_list.h"

/* Made by export_order_new and filled in by the caller. It owns all that it points to. */
typedef struct {
    char *path;
    char *inputs[MOST_INPUTS];
    PuzzleSet puzzles; /* for a CSV: the document's */
    Error success;     /* the message to show */
    bool success_is_warning;

    /* Either one puzzle, */
    Export export;
    Workspace workspace;
    Marks orphans;
    char *title;

    /* or a sheet, in the export's format, */
    Sheet *sheet;
    /* or a map, as numbers, */
    Chances numbers;
    /* or some starts as one RLE pattern, */
    PatternSheet starts;
    /* or some starts of the workspace's puzzle as a JSON list, */
    StartList listed;
    /* or a certificate, */
    ProofOrder *proof;
    /* or a submission. The workspace then has its edition and its pins. Each row gets the best of
     * these starts, and of equal ones the first. */
    bool submission;
    PuzzleSet starts_in_view, stored_starts;
    bool likeliest; /* the stored starts are then likeliest ones, and the job makes the rest */
} ExportOrder;

typedef struct {
    bool written;
    bool submission;
    Error message;
    bool message_is_warning;
} ExportResult;

ExportOrder *export_order_new(const char *path);
/* Takes the order, and writes it now. It does not wait for another writer. */
ExportResult export_order_run(ExportOrder *order);

typedef struct ExportJobs ExportJobs;

ExportJobs *export_jobs_new(void);
/* Cancels those that are running, and waits for them to tidy up. */
void export_jobs_free(ExportJobs *jobs);

/* Takes the order. False if no thread can be started. */
bool export_jobs_start(ExportJobs *jobs, ExportOrder *order);
void export_jobs_cancel(ExportJobs *jobs);
/* Whether any is running and has not been cancelled. */
bool export_jobs_running(const ExportJobs *jobs);
/* The same, counting those that have been cancelled or are still to be collected. */
bool export_jobs_pending(const ExportJobs *jobs);
/* One line on what is being written. */
void export_jobs_describe(const ExportJobs *jobs, char *text, size_t size);
/* The result of a job that has ended. False if none has. */
bool export_jobs_collect(ExportJobs *jobs, ExportResult *result);

#endif
