/* The teaching solver against PicoSAT and brute force, on small seeded boards. */
#include "support.h"

#include "life/memory.h"
#include "life/rule_name.h"
#include "solver/analysis/parents.h"
#include "solver/teach/narration.h"

enum { TRIALS = 160 };

static ParentSearch *draw_search(Trial *trial, uint64_t seed) {
    static const char *const RULES[] = {"B3/S23", "B3/S23", "B3/S23", "B36/S23", "B2-a/S12"};
    Random random = random_new(seed, 0);
    Puzzle *puzzle = &trial->puzzle;
    puzzle->delta = 1;
    puzzle->space = (Space){(Edges)(seed % EDGES_COUNT), 1 + random_below(&random, 4),
                            2 + random_below(&random, 4), .margin = random_below(&random, 2)};
    assert_null(rule_parse(RULES[seed % 5], &puzzle->space.rule));
    Box box = space_target_box(puzzle->space);
    board_init(&puzzle->target.live, space_box(puzzle->space, 0));
    board_init(&puzzle->target.dont_care, puzzle->target.live.box);
    BOX_EACH (cell, box) {
        board_set(&puzzle->target.live, cell, random_unit(&random) < 0.35F);
        board_set(&puzzle->target.dont_care, cell, random_unit(&random) < 0.1F);
    }
    trial->pins.count = 0;
    for (int i = random_below(&random, 3); i > 0; i--)
        pins_append(&trial->pins,
                    pin_new(random_below(&random, 2) ? PIN_DEAD : PIN_ALIVE, 1, 1,
                            box_around(box_cell(box, random_below(&random, box_area(box))), 0)));
    trial_question(trial);
    return parent_search_new(&trial->pin_map, 1, &puzzle->target, puzzle->target.live.box);
}

/* By PicoSAT on the program's real encoding: whether some parent makes every literal of a clause
 * false. */
static bool some_parent_breaks(Trial *trial, const ParentSearch *search, int clause) {
    int count = 0;
    const int *literals = clause == NO_CLAUSE ? NULL : cdcl_clause(&search->cdcl, clause, &count);
    LOCAL(Pins, pins, pins_free);
    pins_copy(&pins, &trial->pins);
    for (int i = 0; i < count; i++) {
        Cell cell = search->cells[abs(literals[i])];
        PinState wanted = literals[i] > 0 ? PIN_DEAD : PIN_ALIVE;
        PinState given = naive_pin_state(&trial->pins, trial->puzzle.space, 1, 1, cell);
        if (given != PIN_FREE && given != wanted)
            return false;
        pins_append(&pins, pin_new(wanted, 1, 1, box_around(cell, 0)));
    }
    LOCAL_PIN_MAP(map);
    LOCAL_CHAIN(chain);
    LOCAL_BOARD(parent);
    pin_map_init(&map, &pins, trial->puzzle.space, 1);
    chain_init(&chain, trial->puzzle.space, 1);
    board_copy(&chain.board[0], &trial->puzzle.target.live);
    Random random = random_new(0, 0);
    Parents *parents = parents_new(&trial->puzzle, &map, &chain, 1, &POLICY_DEFAULTS, no_hurry());
    SatResult result = parents_next(parents, &random, no_hurry(), &parent);
    parents_free(parents);
    assert_int_not_equal(result, SAT_UNKNOWN);
    return result == SAT_YES;
}

/* A third of the decisions are a student's, made at random. The student also follows reasons. */
static bool step_with_a_student(ParentSearch *search, Random *random) {
    Cdcl *cdcl = &search->cdcl;
    if (random_below(random, 4) && cdcl_trace(cdcl))
        return true;
    int variable = 1 + random_below(random, cdcl->variable_count);
    if (cdcl_next_kind(cdcl) != STEP_DECISION || cdcl->assignments[variable].literal ||
        random_below(random, 3))
        return cdcl_step(cdcl);
    cdcl_decide(cdcl, random_below(random, 2) ? variable : -variable);
    return true;
}

static void assert_found_parent(const Trial *trial, const ParentSearch *search) {
    LOCAL_BOARD(parent);
    board_init(&parent, space_box(trial->puzzle.space, 1));
    for (int variable = 1; variable <= search->cdcl.variable_count; variable++)
        board_set(&parent, search->cells[variable], search->cdcl.assignments[variable].literal > 0);
    assert_true(
        naive_solves(&trial->puzzle, &trial->pins, &parent, 1, &trial->puzzle.target.live, 0));
}

TEST(the_teaching_solvers_verdicts_and_learned_clauses_agree_with_picosat) {
    Trial *trial = trial_new();
    int satisfied = 0;
    int learned = 0;
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        ParentSearch *search = draw_search(trial, seed);
        Random random = random_new(seed, 1);
        while (step_with_a_student(search, &random)) {
            const Step *step = cdcl_last_step(&search->cdcl);
            assert_true(strlen(narrate(search, search->cells[abs(step->literal)]).text) > 20);
            assert_null(strstr(narrate(search, search->cells[abs(step->literal)]).text, "(null)"));
            if (step->kind == STEP_LEARNING && search->cdcl.counts[STEP_LEARNING] <= 20) {
                assert_false(some_parent_breaks(trial, search, step->clause));
                learned++;
            }
        }
        bool found = cdcl_last_step(&search->cdcl)->kind == STEP_SATISFIED;
        assert_true(found || cdcl_last_step(&search->cdcl)->kind == STEP_REFUTED);
        assert_int_equal(found, some_parent_breaks(trial, search, NO_CLAUSE));
        if (found)
            assert_found_parent(trial, search);
        satisfied += found;
        parent_search_free(search);
    }
    assert_in_range(satisfied, TRIALS / 5, TRIALS * 9 / 10);
    assert_true(learned > TRIALS);
    trial_free(trial);
}

static uint64_t state_hash(const Cdcl *cdcl) {
    uint64_t hash = cdcl->literals.count + 1000 * cdcl->propagated + (uint64_t)cdcl->level;
    for (size_t i = 0; i < cdcl->trail.count; i++) {
        Assignment assignment = cdcl->assignments[abs(cdcl->trail.items[i])];
        hash = random_scramble(hash + (uint32_t)assignment.literal);
        hash = random_scramble(hash + (uint32_t)(1000 * assignment.reason + assignment.level));
    }
    return hash;
}

TEST(stepping_back_gives_each_earlier_state_again) {
    enum { STEPS = 300 };
    Trial *trial = trial_new();
    for (uint64_t seed = 0; seed < TRIALS / 4; seed++) {
        ParentSearch *search = draw_search(trial, seed);
        uint64_t hashes[STEPS + 1];
        int count = 0;
        do
            hashes[count++] = state_hash(&search->cdcl);
        while (count <= STEPS && cdcl_step(&search->cdcl));
        for (int i = count - 1; i > 0; i--) {
            assert_int_equal(state_hash(&search->cdcl), hashes[i]);
            assert_true(cdcl_step_back(&search->cdcl));
        }
        assert_false(cdcl_step_back(&search->cdcl));
        for (int i = 1; i < count; i++)
            assert_true(cdcl_step(&search->cdcl) && state_hash(&search->cdcl) == hashes[i]);
        parent_search_free(search);
    }
    trial_free(trial);
}

TEST(following_reasons_one_at_a_time_ends_in_the_same_clause) {
    Trial *trial = trial_new();
    int followed = 0;
    for (uint64_t seed = 0; seed < TRIALS / 4; seed++) {
        ParentSearch *plain = draw_search(trial, seed);
        ParentSearch *traced = draw_search(trial, seed);
        Cdcl *cdcl = &traced->cdcl;
        while (plain->cdcl.counts[STEP_CONFLICT] < 20 && cdcl_step(&plain->cdcl)) {
            size_t blamed = 0;
            for (; cdcl_trace(cdcl); followed++)
                blamed = cdcl->blamed.count;
            assert_true(cdcl_step(cdcl) && state_hash(cdcl) == state_hash(&plain->cdcl));
            int count = 0;
            if (blamed > 0)
                cdcl_clause(cdcl, cdcl_last_step(cdcl)->clause, &count);
            assert_int_equal(count, blamed);
        }
        parent_search_free(plain);
        parent_search_free(traced);
    }
    assert_true(followed > TRIALS / 4);
    trial_free(trial);
}

TEST(the_forbidden_pictures_are_the_rule) {
    static const int COUNTS[] = {56 + 168, 70 + 8 + 28};
    ForbiddenPictures *pictures = memory_new(1, sizeof *pictures);
    for (int lives = 0; lives <= 1; lives++) {
        forbidden_pictures(&(Rule){0}, lives, pictures);
        assert_int_equal(pictures->count, COUNTS[lives]);
        for (unsigned window = 0; window < WINDOW_STATES; window++) {
            bool shows_any = false;
            for (int i = 0; i < pictures->count; i++)
                shows_any |= window_shows(window, pictures->items[i]);
            assert_int_equal(shows_any, rule_lives(&(Rule){0}, window) != lives);
        }
    }
    free(pictures);
}
