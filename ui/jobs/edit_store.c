#include "ui/jobs/edit_store.h"

#include "io/output.h"
#include "life/memory.h"
#include "solver/thread.h"
#include "ui/jobs/last_puzzle.h"
#include "ui/jobs/state_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* Files are synced once no edit has come for this long, since the next edit would have to wait. */
enum { QUIET_SECONDS = 1 };

struct EditSlot {
    EditSlot *next;
    int64_t id;
    uint64_t puzzle;
    EditName name; /* of its last file */
    EditLabel label;
    Workspace *work; /* to be written; NULL to remove the file */
    bool waiting, failed, excused, unsynced;
};

struct EditStore {
    int writer;
    pthread_t thread;
    bool has_thread;
    /* These two are the thread's. */
    int64_t last_time;
    int presence; /* the file in which each running explorer locks the byte of its number; or -1 */

    pthread_mutex_t lock; /* guards the rest, and the slots */
    pthread_cond_t changed;
    EditSlot *slots;
    uint64_t table;
    int64_t place;
    bool place_waiting, writing, unsynced, ending;
    Error failure;
    bool failure_is_news;
};

static int64_t microseconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

static void free_work(Workspace *work) {
    if (work)
        workspace_free(work);
    free(work);
}

static struct flock byte_of(int writer, short type) {
    return (struct flock){.l_type = type, .l_whence = SEEK_SET, .l_start = writer, .l_len = 1};
}

static void announce_presence(EditStore *store) {
    OWNED(char, path) =
        store->presence < 0 ? state_folder_path("edits/running", &(Error){0}) : NULL;
    if (!path)
        return;
    state_folder_make_parents(path);
    output_remove_leftovers(path);
    store->presence = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    struct flock own = byte_of(store->writer, F_RDLCK);
    if (store->presence >= 0)
        fcntl(store->presence, F_SETLK, &own);
}

static bool is_another_running_explorer(const EditStore *store, int writer) {
    struct flock asked = byte_of(writer, F_WRLCK);
    return fcntl(store->presence, F_GETLK, &asked) == 0 && asked.l_type != F_UNLCK;
}

/* Brings the disk into line with a copy of a slot, and gives the copy its new name. */
static bool carry_out(EditStore *store, EditSlot *job, Error *error) {
    announce_presence(store);
    EditName replaced = job->name;
    if (is_another_running_explorer(store, replaced.writer))
        replaced.time = 0;
    if (!job->work) {
        job->name.time = 0;
        return !replaced.time || edit_file_remove(replaced, error);
    }
    int64_t now = microseconds_now();
    store->last_time = now > store->last_time ? now : store->last_time + 1;
    job->name = (EditName){job->id, job->puzzle, store->last_time, store->writer};
    return edit_file_write(job->name, replaced, &job->label, job->work, error);
}

/* The next three are called with the lock, and let go of it while they use the disk. */

static void write_slot(EditStore *store, EditSlot *slot) {
    EditSlot job = *slot;
    slot->work = NULL;
    slot->waiting = false;
    pthread_mutex_unlock(&store->lock);
    Error error;
    bool good = carry_out(store, &job, &error);
    pthread_mutex_lock(&store->lock);
    if (good) {
        slot->name = job.name;
        slot->unsynced = job.work != NULL;
        store->unsynced |= slot->unsynced;
    } else {
        store->failure = error;
        store->failure_is_news |= !slot->failed;
    }
    slot->failed = !good;
    if (good || slot->waiting)
        free_work(job.work);
    else
        slot->work = job.work; /* for the next try */
}

static EditSlot *first_waiting(const EditStore *store) {
    EditSlot *slot = store->slots;
    while (slot && !slot->waiting)
        slot = slot->next;
    return slot;
}

static void write_all(EditStore *store) {
    store->writing = true;
    for (EditSlot *slot; (slot = first_waiting(store));)
        write_slot(store, slot);
    if (store->place_waiting) {
        uint64_t table = store->table;
        int64_t place = store->place;
        store->place_waiting = false;
        pthread_mutex_unlock(&store->lock);
        last_puzzle_write(table, place);
        pthread_mutex_lock(&store->lock);
    }
    store->writing = false;
    pthread_cond_broadcast(&store->changed);
}

static void sync_all(EditStore *store) {
    store->unsynced = false;
    for (EditSlot *slot = store->slots; slot; slot = slot->next) {
        if (!slot->unsynced)
            continue;
        slot->unsynced = false;
        EditName name = slot->name;
        pthread_mutex_unlock(&store->lock);
        edit_file_sync(name);
        pthread_mutex_lock(&store->lock);
    }
}

static bool has_work(const EditStore *store) {
    return store->place_waiting || first_waiting(store);
}

static void *serve(void *context) {
    EditStore *store = context;
    HOLD(&store->lock);
    while (has_work(store) || !store->ending) {
        struct timespec quiet;
        clock_gettime(CLOCK_REALTIME, &quiet);
        quiet.tv_sec += QUIET_SECONDS;
        if (has_work(store))
            write_all(store);
        else if (!store->unsynced)
            pthread_cond_wait(&store->changed, &store->lock);
        else if (pthread_cond_timedwait(&store->changed, &store->lock, &quiet) == ETIMEDOUT)
            sync_all(store);
    }
    return NULL;
}

/* Called with the lock. Whatever has failed gets another try as well. */
static void start_writing(EditStore *store) {
    for (EditSlot *slot = store->slots; slot; slot = slot->next)
        slot->waiting |= slot->failed && !store->writing;
    if (!has_work(store))
        return;
    store->has_thread = store->has_thread || thread_start(&store->thread, serve, store);
    if (store->has_thread)
        pthread_cond_broadcast(&store->changed);
    else
        write_all(store);
}

EditStore *edit_store_new(void) {
    EditStore *store = memory_new(1, sizeof *store);
    Random random = random_new((uint64_t)microseconds_now(), (uint64_t)getpid());
    store->writer = random_below(&random, INT32_MAX);
    store->presence = -1;
    pthread_mutex_init(&store->lock, NULL);
    pthread_cond_init(&store->changed, NULL);
    return store;
}

void edit_store_free(EditStore *store) {
    if (!store)
        return;
    pthread_mutex_lock(&store->lock);
    store->ending = true;
    pthread_cond_broadcast(&store->changed);
    pthread_mutex_unlock(&store->lock);
    if (store->has_thread)
        pthread_join(store->thread, NULL);
    for (EditSlot *slot; (slot = store->slots); free(slot)) {
        if (slot->unsynced)
            edit_file_sync(slot->name);
        free_work(slot->work);
        store->slots = slot->next;
    }
    if (store->presence >= 0)
        close(store->presence);
    pthread_cond_destroy(&store->changed);
    pthread_mutex_destroy(&store->lock);
    free(store);
}

EditSlot *edit_store_add_slot(EditStore *store, int64_t id, uint64_t puzzle, EditName from,
                              const EditLabel *label) {
    EditSlot *slot = memory_new(1, sizeof *slot);
    HOLD(&store->lock);
    *slot = (EditSlot){store->slots, id, puzzle, from, .label = *label};
    store->slots = slot;
    return slot;
}

void edit_store_put(EditStore *store, EditSlot *slot, const Workspace *work, EditSearch search) {
    Workspace *copy = work ? memory_new(1, sizeof *copy) : NULL;
    if (work)
        workspace_copy(copy, work);
    HOLD(&store->lock);
    free_work(slot->work);
    slot->work = copy;
    slot->label.search = search;
    slot->waiting = true;
    slot->excused = !work; /* an edit that cannot be removed is no loss */
    start_writing(store);
}

void edit_store_put_place(EditStore *store, uint64_t table, int64_t id) {
    HOLD(&store->lock);
    store->table = table;
    store->place = id;
    store->place_waiting = true;
    start_writing(store);
}

bool edit_store_busy(EditStore *store) {
    HOLD(&store->lock);
    return store->writing || has_work(store) || store->failure_is_news;
}

static void wait_for_writing(EditStore *store) {
    while (store->writing || has_work(store))
        pthread_cond_wait(&store->changed, &store->lock);
}

int edit_store_finish(EditStore *store, Error *error) {
    HOLD(&store->lock);
    wait_for_writing(store);
    start_writing(store);
    wait_for_writing(store);
    int failed = 0;
    for (const EditSlot *slot = store->slots; slot; slot = slot->next)
        failed += slot->failed && !slot->excused;
    *error = store->failure;
    return failed;
}

bool edit_store_take_failure(EditStore *store, Error *error) {
    HOLD(&store->lock);
    bool news = store->failure_is_news;
    store->failure_is_news = false;
    if (news)
        *error = store->failure;
    return news;
}

void edit_store_excuse(EditStore *store, EditSlot *slot) {
    HOLD(&store->lock);
    for (EditSlot *each = store->slots; each; each = each->next)
        each->excused |= !slot || each == slot;
}

bool edit_slot_failed(EditStore *store, const EditSlot *slot) {
    HOLD(&store->lock);
    return slot->failed && !slot->excused;
}

EditName edit_slot_name(EditStore *store, const EditSlot *slot) {
    HOLD(&store->lock);
    return slot->name;
}
