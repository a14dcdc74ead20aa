#include "pictures/sheet.h"
#include "life/memory.h"

#include <stdarg.h>
#include <stdlib.h>

enum { LARGEST_CELL = 64, LONGEST_PARAGRAPH = 2048 };

static SheetItem *add_item(Sheet *sheet, const char *text, const char *note) {
    sheet->items =
        memory_reserve(sheet->items, &sheet->capacity, sheet->count + 1, sizeof(SheetItem));
    SheetItem *item = &sheet->items[sheet->count++];
    *item = (SheetItem){.text = memory_format("%s", text), .note = memory_format("%s", note)};
    return item;
}

Sheet *sheet_new(SheetPaper paper, const char *title) {
    Sheet *sheet = memory_new(1, sizeof *sheet);
    sheet->paper = paper;
    sheet_text(sheet, TEXT_TITLE, "%s", title);
    return sheet;
}

void sheet_free(Sheet *sheet) {
    if (!sheet)
        return;
    for (size_t i = 0; i < sheet->count; i++) {
        free(sheet->items[i].text);
        free(sheet->items[i].note);
        free(sheet->items[i].cells);
    }
    free(sheet->items);
    free(sheet);
}

void sheet_text(Sheet *sheet, TextKind kind, const char *format, ...) {
    char text[LONGEST_PARAGRAPH];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    add_item(sheet, text, "")->kind = kind;
}

SheetCell *sheet_grid(Sheet *sheet, const char *name, const char *note, Box box, int pixels) {
    SheetItem *item = add_item(sheet, name, note);
    item->box = box;
    item->cell_size = int_clamp(pixels / int_max(box.width, box.height), 1, LARGEST_CELL);
    item->cells = memory_new((size_t)box_area(box), sizeof(SheetCell));
    return item->cells;
}

SheetCell *sheet_board(Sheet *sheet, const char *name, const char *note, const Board *board,
                       Box box, int pixels) {
    SheetCell *cells = sheet_grid(sheet, name, note, box, pixels);
    BOARD_EACH (cell, board)
        if (box_holds(box, cell))
            cells[box_index(box, cell)].marks.live = true;
    return cells;
}

void sheet_arrow(Sheet *sheet) {
    sheet->items[sheet->count - 1].arrow = true;
}

void sheet_keep_together(Sheet *sheet, size_t first) {
    sheet->items[first].together = sheet->count - first;
}

void sheet_append(Sheet *sheet, Sheet *more) {
    more->items[0].new_page = true;
    sheet->items = memory_reserve(sheet->items, &sheet->capacity, sheet->count + more->count,
                                  sizeof(SheetItem));
    for (size_t i = 0; i < more->count; i++)
        sheet->items[sheet->count++] = more->items[i];
    more->count = 0;
    sheet_free(more);
}
