/* Decoding what a terminal sends, however it is split up and delayed. */
#include "support.h"

#include "ui/terminal/key_decoder.h"

#include <stdio.h>
#include <string.h>

static void describe_events(KeyDecoder *decoder, double now, FILE *text) {
    for (Event event; key_decoder_next(decoder, now, &event);)
        if (event.kind == EVENT_KEY)
            fprintf(text,
                    event.key == PRESS_UP       ? "<up>"
                    : event.key == PRESS_ESCAPE ? "<esc>"
                                                : "%c",
                    event.key);
        else if (event.kind == EVENT_PASTE)
            fprintf(text, "<paste %s>", event.text);
        else if (event.kind != EVENT_OTHER)
            fprintf(text, "<%s %d,%d>", event.kind == EVENT_DRAG ? "drag" : "click", event.at.row,
                    event.at.col);
}

/* At each bar, the bytes pause for `gap` seconds. */
static void assert_decodes(const char *bytes, double gap, double escape_delay,
                           const char *expected) {
    KeyDecoder decoder = {escape_delay, .terminal_keys = {{"\033A", PRESS_UP}}};
    char text[200] = "";
    FILE *stream = fmemopen(text, sizeof text, "w");
    double now = 0;
    while (*bytes) {
        size_t count = strcspn(bytes, "|");
        key_decoder_feed(&decoder, bytes, count, now);
        describe_events(&decoder, now, stream);
        bytes += count + (bytes[count] == '|');
        now += *bytes ? gap : 60;
        describe_events(&decoder, now, stream);
    }
    fclose(stream);
    assert_string_equal(text, expected);
    assert_true(key_decoder_wait(&decoder, now) < 0);
}

TEST(a_slow_sequence_is_its_key_within_the_delay_and_never_other_keys) {
    assert_decodes("\033|[|Aj", 0.06, 1, "<up>j");
    assert_decodes("\033|[|Aj", 0.06, 0.025, "<esc>j");
    assert_decodes("\033|O|Aj", 0.06, 0.025, "<esc>j");
    assert_decodes("\033[|A", 0.06, 0.025, "<up>");
    assert_decodes("\033|[<0;5;|5Md", 0.06, 0.025, "<esc>d");
    assert_decodes("\033[1;5A\033[[A\033[7$\033[1;", 0, 0.025, "");
}

TEST(keys_typed_after_escape_are_still_keys) {
    assert_decodes("\033|[|A", 1, 0.025, "<esc>[A");
    assert_decodes("\033|Op.csv", 0.06, 0.025, "<esc>Op.csv");
    assert_decodes("\033|[", 0.06, 0.025, "<esc>[");
    assert_decodes("\033q\033\033[A\033A", 0, 0.025, "<esc>q<esc><up><up>");
    assert_decodes("\033Ok\033Om\033Oq\033OM", 0, 0.025, "+-1\n");
}

TEST(o_and_a_file_name_soon_after_esc_are_keys) {
    assert_decodes("\033|O|5|0.rlw", 0.15, 0.025, "<esc>O50.rlw");
    assert_decodes("\033|O50.rlw", 0.15, 0.025, "<esc>O50.rlw");
    assert_decodes("\033|O|Data", 0.15, 0.025, "<esc>OData");
}

TEST(a_paste_is_one_event_however_it_is_split) {
    assert_decodes("\033[200~a\033|[Ab\nq\033|[2|01~j", 2, 0.025, "<paste a\033[Ab\nq>j");
    assert_decodes("\033|[200~q\033[201~", 0.06, 0.025, "<esc><paste q>");
    assert_decodes("\033[200~a\r|\nb\rc\033[201~", 2, 0.025, "<paste a\nb\nc>");
    assert_decodes("\033[200~q", 0, 0.025, "<paste q>");
}

TEST(mouse_reports_of_both_forms_come_oldest_first) {
    assert_decodes("\033[<0;2;3M\033[<32;4;5M\033[<0;6;7m\033[<35;9;9M", 0, 0.025,
                   "<click 2,1><drag 4,3><drag 6,5>");
    assert_decodes("\033[M \"#\033[M@|$%\033[M#&'", 0.06, 0.025, "<click 2,1><drag 4,3><drag 6,5>");
}
