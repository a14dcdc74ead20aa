#include "ui/jobs/result_store.h"

#include "life/memory.h"
#include "solver/thread.h"
#include "ui/jobs/result_files.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* A journal is written afresh when it has this many lines, and twice as many as there are rows. */
enum { LINES_WORTH_REWRITING = 1000 };

struct ResultStore {
    const Document *document;
    const Solution *solution;
    Batch batch; /* it has results once the document is loaded, and a journal once there is
                    something to write */
    char *path;
    int folder_lock;
    Error failure; /* to write, if there has been one */
    bool failure_told;

    pthread_t thread;
    bool running;
    atomic_bool ended, cancelled;
    /* The thread's, while it runs. */
    size_t lines_read;
    Document *submission;
    Error news;
    bool news_is_warning;
};

ResultStore *result_store_new(const Document *document, const Pins *pins, const Solution *solution,
                              StorePlace place) {
    if (!kaggle_can_hold(document->set.space) || document->rows_differ)
        return NULL;
    ResultStore *store = memory_new(1, sizeof *store);
    *store = (ResultStore){
        document, solution, {&document->set, .pins = pins, .any_method = true}, .folder_lock = -1};
    store->path = place == STORE_ON_DISK ? result_file_path(document, pins, &store->failure) : NULL;
    return store;
}

static Journal *open_journal(ResultStore *store, Error *error) {
    if (store->folder_lock < 0)
        store->folder_lock = result_files_share(store->path);
    return journal_open(store->path, error);
}

/* Each reader has its own place in the file. NULL if nothing is stored. */
static Journal *open_to_read(ResultStore *store) {
    bool exists =
        store->path && utimensat(AT_FDCWD, store->path, NULL, 0) == 0; /* it is now the last used */
    return exists ? open_journal(store, &store->failure) : NULL;
}

static void open_to_write(ResultStore *store) {
    if (!store->batch.journal && store->path && !*store->failure.text)
        store->batch.journal = open_journal(store, &store->failure);
}

static void append(const ResultStore *store, Journal *journal, size_t index, const Board *start,
                   double seconds) {
    LOCAL_BOARD(copy);
    board_copy(&copy, start);
    if (journal)
        journal_append(journal, &(JournalEntry){store->batch.puzzles->rows[index].id,
                                                batch_question(&store->batch, index),
                                                .seconds = seconds, .start = &copy});
}

static void take_entry(void *context, const JournalEntry *entry, bool delivered) {
    (void)delivered;
    ResultStore *store = context;
    size_t index;
    store->lines_read++;
    if (atomic_load(&store->cancelled) ||
        !puzzle_set_find(store->batch.puzzles, entry->id, &index) ||
        entry->question != batch_question(&store->batch, index))
        return;
    results_offer(store->batch.results, index, entry->start);
    results_add_work(store->batch.results, index, (RowResult){.seconds = entry->seconds});
}

typedef struct {
    ResultStore *store;
    Journal *journal; /* or NULL */
} Loading;

static void *load(void *context) {
    Loading *loading = context;
    ResultStore *store = loading->store;
    const PuzzleSet *puzzles = store->batch.puzzles;
    if (loading->journal)
        journal_read(loading->journal, space_target_box(puzzles->space), take_entry, store);
    journal_close(loading->journal);
    free(loading);
    LOCAL_BOARD(start);
    for (size_t i = 0; store->solution && i < puzzles->count && !atomic_load(&store->cancelled);
         i++)
        if (solution_start(store->solution, puzzles->rows[i].id, &start))
            results_offer(store->batch.results, i, &start);
    atomic_store(&store->ended, true);
    return NULL;
}

static void run_beside(ResultStore *store, void *(*run)(void *), void *context) {
    atomic_store(&store->ended, false);
    store->running = thread_start(&store->thread, run, context);
    if (!store->running)
        run(context);
}

static void join(ResultStore *store) {
    if (store->running)
        pthread_join(store->thread, NULL);
    store->running = false;
}

static void begin_loading(ResultStore *store) {
    if (store->batch.results || document_loading(store->document))
        return;
    store->batch.results = results_new(store->batch.puzzles, store->batch.pins, TIES_KEEP_FIRST);
    run_beside(store, load, memory_clone(&(Loading){store, open_to_read(store)}, sizeof(Loading)));
}

bool result_store_busy(const ResultStore *store) {
    return store && (store->running || (!store->batch.results && store->document->from.kaggle) ||
                     (*store->failure.text && !store->failure_told));
}

bool result_store_poll(ResultStore *store, Error *message, bool *warning) {
    if (!store)
        return false;
    bool changed = result_store_busy(store) && !document_loading(store->document);
    if (store->document->from.kaggle) /* a single board needs results only for solve all */
        begin_loading(store);
    if (atomic_load(&store->ended))
        join(store);
    if (store->batch.journal)
        journal_check(store->batch.journal, &store->failure);
    if (*store->failure.text && !store->failure_told) {
        error_format(message, NULL, 0, "results are not being stored: %s", store->failure.text);
        return store->failure_told = *warning = true;
    }
    if (store->running || !*store->news.text)
        return changed;
    *message = store->news;
    *warning = store->news_is_warning;
    store->news.text[0] = '\0';
    return true;
}

Results *result_store_wait(ResultStore *store) {
    begin_loading(store);
    join(store);
    return store->batch.results;
}

Batch result_store_batch(ResultStore *store) {
    result_store_wait(store);
    open_to_write(store);
    return store->batch;
}

static void *merge(void *context) {
    ResultStore *store = context;
    const PuzzleSet *rows = &store->submission->set;
    bool good = true;
    while (good && document_loading(store->submission) && !atomic_load(&store->cancelled))
        good = document_load_more(store->submission, &store->news);
    size_t better = 0;
    size_t unknown = 0;
    LOCAL_BOARD(start);
    for (size_t i = 0, index; good && i < rows->count && !atomic_load(&store->cancelled); i++) {
        puzzle_set_load(rows, i, LAYER_START, &start);
        if (!puzzle_set_find(store->batch.puzzles, rows->rows[i].id, &index)) {
            unknown++;
        } else if (results_offer(store->batch.results, index, &start)) {
            append(store, store->batch.journal, index, &start, 0);
            better++;
        }
    }
    if (good)
        error_format(
            &store->news, NULL, 0,
            unknown
                ? "merged %.200s: %zu of its %zu rows are new or better; %zu have no puzzle here"
                : "merged %.200s: %zu of its %zu rows are new or better",
            store->submission->name, better, rows->count, unknown);
    store->news_is_warning = !good || unknown > 0;
    document_free(store->submission);
    atomic_store(&store->ended, true);
    return NULL;
}

void result_store_merge(ResultStore *store, Document *submission) {
    result_store_batch(store);
    store->submission = submission;
    run_beside(store, merge, store);
}

void result_store_offer(ResultStore *store, size_t index, const Board *start, double seconds) {
    if (!store)
        return;
    begin_loading(store);
    Results *results = store->batch.results;
    if (results && !results_offer(results, index, start))
        return;
    if (results)
        results_add_work(results, index, (RowResult){.seconds = seconds});
    open_to_write(store);
    append(store, store->batch.journal, index, start, seconds);
}

/* One row by itself, so that it needs no results for all the others. */
typedef struct {
    uint64_t question;
    Results *results;
} Lookup;

static void take_entry_of_row(void *context, const JournalEntry *entry, bool delivered) {
    (void)delivered;
    const Lookup *lookup = context;
    if (entry->question == lookup->question)
        results_offer(lookup->results, 0, entry->start);
}

static bool look_up(ResultStore *store, Journal *journal, size_t index, Board *start) {
    const PuzzleSet *puzzles = store->batch.puzzles;
    LOCAL(PuzzleSet, row, puzzle_set_free);
    row = (PuzzleSet){puzzles->space, .has[LAYER_TARGET] = true};
    board_copy(&row.dont_care, &puzzles->dont_care);
    puzzle_set_load(puzzles, index, LAYER_TARGET, start);
    puzzle_set_store(&row, puzzle_set_add(&row, puzzles->rows[index]), LAYER_TARGET, start);
    Lookup lookup = {batch_question(&store->batch, index),
                     results_new(&row, store->batch.pins, TIES_KEEP_FIRST)};
    journal_read_id(journal, space_target_box(puzzles->space), puzzles->rows[index].id,
                    take_entry_of_row, &lookup);
    bool found = results_start(lookup.results, 0, start);
    results_free(lookup.results);
    return found;
}

bool result_store_start(ResultStore *store, size_t index, Board *start) {
    if (!store)
        return false;
    Journal *journal = result_store_busy(store) ? open_to_read(store) : NULL;
    bool found = journal && look_up(store, journal, index, start);
    journal_close(journal);
    return found || (store->batch.results && results_start(store->batch.results, index, start));
}

RowResult result_store_row(const ResultStore *store, size_t index) {
    return store && store->batch.results ? results_row(store->batch.results, index)
                                         : (RowResult){0};
}

bool result_store_score(const ResultStore *store, Score *score) {
    bool known = store && store->batch.results;
    if (known)
        results_score(store->batch.results, score);
    return known;
}

const char *result_store_path(const ResultStore *store) {
    return store && !*store->failure.text ? store->path : NULL;
}

/* With one line for each row: its best. */
static void rewrite(ResultStore *store) {
    Error error;
    OWNED(char, fresh) = memory_format("%s.new", store->path);
    unlink(fresh);
    Journal *journal = journal_open(fresh, &error);
    LOCAL_BOARD(start);
    for (size_t i = 0; i < store->batch.puzzles->count; i++)
        if (results_start(store->batch.results, i, &start))
            append(store, journal, i, &start, results_row(store->batch.results, i).seconds);
    if (!journal || !journal_sync(journal, &error) || rename(fresh, store->path) != 0)
        unlink(fresh);
    journal_close(journal);
}

/* Another explorer may have added to the journal since it was read, so it is read again. */
static void tidy(ResultStore *store) {
    bool bloated = store->lines_read > LINES_WORTH_REWRITING + 2 * store->batch.puzzles->count;
    Journal *journal = bloated ? open_to_read(store) : NULL;
    if (journal) {
        atomic_store(&store->cancelled, false);
        Results *results = store->batch.results;
        store->batch.results =
            results_new(store->batch.puzzles, store->batch.pins, TIES_KEEP_FIRST);
        results_free(results);
        journal_read(journal, space_target_box(store->batch.puzzles->space), take_entry, store);
        rewrite(store);
    }
    journal_close(journal);
    result_files_trim(store->path);
}

void result_store_free(ResultStore *store) {
    if (!store)
        return;
    atomic_store(&store->cancelled, true);
    join(store);
    if (result_files_take_alone(store->folder_lock))
        tidy(store);
    if (store->folder_lock >= 0)
        close(store->folder_lock);
    journal_close(store->batch.journal);
    results_free(store->batch.results);
    free(store->path);
    free(store);
}
