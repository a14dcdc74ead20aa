#include "ui/actions/clipboard.h"

#include "life/memory.h"
#include "ui/terminal/osc52.h"

#include <stdlib.h>

void clipboard_copy(Model *model, int argument) {
    (void)argument;
    const Workspace *work = &model->state->work;
    int focus = model->view.focus;
    if (focus > work->chain.depth) {
        MODEL_WARN(model, "there is no board here yet");
        return;
    }
    Export export = {work, FORMAT_RLE, SCOPE_GENERATION, focus,
                     .verdict = model->state->status.verdict};
    size_t size;
    free(model->requests.clipboard);
    FILE *stream = memory_checked(open_memstream(&model->requests.clipboard, &size));
    export_generation(stream, &export, focus);
    fclose(stream);
    if (size > osc52_most_bytes()) {
        free(model->requests.clipboard);
        model->requests.clipboard = NULL;
        MODEL_WARN_OFFERING(model, 'e', 0,
                            "the board was not copied: it is %zu bytes, and the terminal takes %zu",
                            size, osc52_most_bytes());
        return;
    }
    const char *warning = export_warning_for(&export);
    MODEL_SAY(model, "sent %d live cells to the terminal's clipboard as RLE%s%s",
              board_population(workspace_board(work, focus)), warning ? "; " : "",
              warning ? warning : "");
}

void clipboard_paste(Model *model, const char *text) {
    Error error = {.text = "the paste is too long; save it to a file, and O opens that"};
    Document *document =
        text ? document_from_source(source_open_text("paste", text, &error), (Overrides){0}, &error)
             : NULL;
    if (!document || !document_load_all(document, &error) ||
        (!document_blanks_unsaid(document) && !document_check_targets(document, &error))) {
        document_free(document);
        MODEL_WARN(model, "the pasted text cannot be opened: %s", error.text);
        return;
    }
    document_free(model->view.pasted);
    model->view.pasted = document;
    model->view.stamp_orientation = 0;
    navigate_mode(model, MODE_PASTE);
}
