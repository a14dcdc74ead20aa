/* libFuzzer targets for every parser; FUZZ_TARGET picks one. Whatever is read must also survive
 * being written and read again. */
#include "files/journal.h"
#include "files/lesson_file.h"
#include "formats/pattern_file.h"
#include "formats/pins_file.h"
#include "formats/workspace_file.h"
#include "life/memory.h"
#include "solver/exchange/dimacs.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void require(bool holds) {
    if (!holds)
        abort();
}

static Document *load(Chunk input) {
    Error error;
    Document *document =
        document_from_source(source_open_bytes("input", input, &error), (Overrides){0}, &error);
    if (document && document_load_all(document, &error))
        return document;
    document_free(document);
    return NULL;
}

static void rewrite_as_workspace(const Document *document) {
    Workspace *workspace = memory_new(1, sizeof *workspace);
    document_workspace(document, document->set.count - 1, workspace);
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    workspace_write(stream, workspace);
    fclose(stream);
    Document *again = load((Chunk){text, size});
    require(again && again->workspace);
    require(board_equal(&again->workspace->puzzle.target.live, &workspace->puzzle.target.live));
    require(again->workspace->pins.count == workspace->pins.count &&
            again->workspace->chain.depth == workspace->chain.depth &&
            again->workspace->kept.count == workspace->kept.count);
    document_free(again);
    free(text);
    workspace_free(workspace);
    free(workspace);
}

/* Patterns of each format, pictures, workspaces and tables are told apart by content, so their
 * seeds steer this one. */
static void fuzz_document(Chunk input) {
    Document *document = load(input);
    if (document && document->set.has[LAYER_TARGET])
        rewrite_as_workspace(document);
    document_free(document);
}

static void read_as_text(Chunk input, void (*use)(Text *text)) {
    Error error;
    Text text = {0};
    Source *source = source_open_bytes("input", input, &error);
    if (source && text_read(&text, source, &error))
        use(&text);
    text_free(&text);
    source_close(source);
}

static void read_pins(Text *text) {
    PinMap *map = memory_new(1, sizeof *map);
    for (Edges edges = 0; edges < EDGES_COUNT; edges++) {
        Space space = {edges, 9, 12, .margin = 2};
        Pins pins = {0};
        LOCAL_BOARD(dont_care);
        board_init(&dont_care, space_target_box(space));
        text->next = 0;
        text->line = 0;
        for (const char *line;
             (line = text_line(text)) && pins_file_read_line(text, line, space, &pins, &dont_care);)
            continue;
        pin_map_init(map, &pins, space, 3);
        pins_free(&pins);
    }
    pin_map_free(map);
    free(map);
}

static void read_answer(Text *text) {
    LOCAL_BOARD(start);
    dimacs_read_answer(text, &(Puzzle){.delta = 1, .space = {EDGES_OPEN, 1, 1, .margin = 0}},
                       &start);
}

static void fuzz_pins(Chunk input) {
    read_as_text(input, read_pins);
}

static void fuzz_answer(Chunk input) {
    read_as_text(input, read_answer);
}

static void fuzz_lesson(Chunk input) {
    Error error;
    Lessons *lessons = lesson_file_read(source_open_bytes("input", input, &error), &error);
    for (int i = 0; lessons && i < lessons->count; i++)
        for (size_t k = 0; k < lessons->items[i].count; k++) {
            const LessonStep *step = &lessons->items[i].steps[k];
            Document *board = step->board_at ? lessons_board(lessons, step) : NULL;
            require(board || (k > 0 && !step->board_at));
            document_free(board);
        }
    lessons_free(lessons);
}

static void check_entry(void *context, const JournalEntry *entry, bool delivered) {
    (void)context, (void)delivered;
    require(entry->seconds >= 0 && entry->start->box.width == 6);
}

static void fuzz_journal(Chunk input) {
    int file = memfd_create("journal", 0);
    require(write(file, input.bytes, input.size) == (ssize_t)input.size);
    char *path = memory_format("/proc/self/fd/%d", file);
    Error error;
    Journal *journal = journal_open(path, &error);
    if (journal)
        journal_read(journal, (Box){0, 0, 6, 6}, check_entry, NULL);
    journal_close(journal);
    free(path);
    close(file);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static const struct {
        const char *name;
        void (*run)(Chunk input);
    } TARGETS[] = {
        {"pattern", fuzz_document}, {"grid", fuzz_document},    {"macrocell", fuzz_document},
        {"apgcode", fuzz_document}, {"picture", fuzz_document}, {"workspace", fuzz_document},
        {"csv", fuzz_document},     {"pins", fuzz_pins},        {"answer", fuzz_answer},
        {"lesson", fuzz_lesson},    {"journal", fuzz_journal}};
    const char *name = getenv("FUZZ_TARGET");
    for (size_t i = 0; name && i < sizeof TARGETS / sizeof *TARGETS; i++)
        if (strcmp(name, TARGETS[i].name) == 0) {
            TARGETS[i].run((Chunk){(const char *)bytes, size});
            return 0;
        }
    abort();
}
