/* Every kind of claim, on seeded small puzzles under all four edges, against brute force. */
#include "cases.h"

#include "life/memory.h"
#include "life/symmetry.h"
#include "pins/preferences.h"
#include "pins/symmetry_clash.h"
#include "solver/analysis/alternatives.h"
#include "solver/analysis/climb.h"
#include "solver/analysis/conflict.h"
#include "solver/analysis/count.h"
#include "solver/analysis/forced.h"
#include "solver/analysis/margin.h"
#include "solver/analysis/minimise.h"
#include "solver/listing/likeness.h"
#include "solver/listing/lister.h"
#include "solver/orphan/orphan_find.h"
#include "solver/proof/refuted.h"
#include "solver/state/search_method.h"

/* Reads the written text back, as any other solver would. */
static SatResult solve_certificate(const Certificate *certificate) {
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    certificate_write(stream, certificate);
    fclose(stream);
    char *at = strstr(text, "\np cnf ") + strlen("\np cnf ");
    long variables = strtol(at, &at, 10);
    long clauses = strtol(at, &at, 10);
    Sat *sat = sat_new((SatSetup){.engine = SAT_ENGINE_PICOSAT});
    for (long i = 0; i < variables; i++)
        assert_int_equal(sat_variable(sat), SAT_TRUE + 1 + i);
    for (; clauses > 0; clauses--) {
        int literals[WINDOW_CELLS + 1];
        size_t count = 0;
        for (long read; (read = strtol(at, &at, 10)) != 0;)
            literals[count++] = (int)read + (read > 0 ? SAT_TRUE : SAT_FALSE);
        assert_true(count > 0);
        sat_clause(sat, literals, count);
    }
    assert_string_equal(at, "\n");
    SatResult result = sat_solve(sat, (Effort){SAT_NO_LIMIT, no_hurry()});
    sat_free(sat);
    free(text);
    return result;
}

/* On a tiny torus every window stays open to the end, so a deep frontier grows very large. */
static bool suits_frontier(const Puzzle *puzzle) {
    return !space_wraps(puzzle->space) || puzzle->delta < 3;
}

static void use_only_narrow_methods(Policy *policy, bool with_tree) {
    policy->guided_share = policy->plain_share = policy->closest = 0;
    policy->tiny_cells = policy->pin_check_cells = policy->tree_alone_cells = 0;
    policy->tree_share *= with_tree;
}

/* A formula that is always unsatisfiable would certify anything, so the true minimum is tried too.
 */
TEST(every_proof_has_a_certificate_and_no_false_claim_has_one) {
    int seen[OUTCOME_NO_PREDECESSOR + 1] = {0};
    LOCAL_CERTIFICATE(certificate);
    for (int number = 0; number < CASES / 2; number++) {
        LOCAL_TRUTH(truth);
        Trial *trial = draw_case(number, &truth);
        const Question *question = trial_question(trial);
        if (number % 2 && truth.count == 0)
            use_only_narrow_methods(&trial->question.policy,
                                    number % 4 == 1 || !suits_frontier(&trial->puzzle));
        seen[trial_search(trial)]++;
        if (truth.count == 0) {
            refuted_by_search(trial->cache, question, trial->answer.verdict, &trial->answer.blamed,
                              &certificate);
            assert_int_equal(solve_certificate(&certificate), SAT_NO);
        } else {
            bool too_few = number % 2 && truth.least_population > 0;
            refuted_by_minimum(question, truth.least_population + !too_few, &certificate);
            assert_int_equal(solve_certificate(&certificate), too_few ? SAT_NO : SAT_YES);
        }
        trial_free(trial);
    }
    assert_true(seen[OUTCOME_IMPOSSIBLE] > 10 && seen[OUTCOME_NO_PREDECESSOR] > 10);
}

/* The kinds of CaDiCaL are slow to set up, so each case gets only one. */
static SatEngine slower_engine(int number) {
    static const SatEngine ENGINES[] = {SAT_ENGINE_FOR_LONG_SEARCH, SAT_ENGINE_FOR_PROOFS,
                                        SAT_ENGINE_FOR_LARGE_PROOFS};
    return ENGINES[number / 7 % 3];
}

/* The turns are tiny, so that each method is stopped and carried on many times. */
static void run_in_turns(Trial *trial, const Truth *truth, const SearchMethod *method,
                         SatEngine engine) {
    if (puzzle_find_symmetry_clash(&trial->puzzle, &trial->pins, &(SymmetryClash){0}))
        return; /* no method is asked about those */
    SearchState *search = search_state_new(trial->cache, trial_question(trial), &trial->answer);
    void *run =
        method == &SEARCH_BY_PLAIN ? sat_plain_begin_with(search, engine) : method->begin(search);
    for (int decisions = 1; !search_decided(search); decisions++)
        method->advance(run, decisions);
    method->end(run);
    search_state_free(search);
    check_answer(trial, truth);
}

TEST(every_sat_method_is_right_on_each_engine_when_it_works_in_turns) {
    for (int number = 0; number < CASES; number++) {
        LOCAL_TRUTH(truth);
        Trial *trial = draw_case(number, &truth);
        run_in_turns(trial, &truth, &SEARCH_BY_PLAIN, SAT_ENGINE_PICOSAT);
        run_in_turns(trial, &truth, &SEARCH_BY_PLAIN, slower_engine(number));
        run_in_turns(trial, &truth, &SEARCH_BY_STEPWISE, SAT_ENGINE_PICOSAT);
        run_in_turns(trial, &truth, &SEARCH_BY_CONFINED, SAT_ENGINE_PICOSAT);
        trial_free(trial);
    }
}

/* With a sample of one to three states, most steps drop some. */
TEST(the_tree_and_the_sample_are_right_when_they_work_in_turns) {
    for (int number = 0; number < CASES; number++) {
        LOCAL_TRUTH(truth);
        Trial *trial = draw_case(number, &truth);
        trial->question.policy.first_sample = 1 + number % 3;
        if (suits_frontier(&trial->puzzle))
            run_in_turns(trial, &truth, &SEARCH_BY_SAMPLE, SAT_ENGINE_PICOSAT);
        if (trial->puzzle.space.edges != EDGES_OPEN)
            run_in_turns(trial, &truth, &SEARCH_BY_TREE, SAT_ENGINE_PICOSAT);
        trial_free(trial);
    }
}

/* Deep trees meet boards again, as images of each other and in other generations. */
TEST(the_tree_is_right_to_any_delta) {
    int seen[2] = {0};
    for (int number = 0; number < CASES / 2; number++) {
        LOCAL_TRUTH(truth);
        Trial *trial = draw_case(number, &truth);
        Puzzle *puzzle = &trial->puzzle;
        if (puzzle->space.edges != EDGES_OPEN && box_area(space_room(puzzle->space, 1)) <= 10) {
            puzzle->delta += 2 + number % 7;
            trial->pins.count *= (size_t)(number % 2 == 0);
            truth.count = count_under(trial, &trial->pins, puzzle->delta);
            assert_int_equal(count_starts(trial->cache, trial_question(trial), 0).starts,
                             truth.count);
            run_in_turns(trial, &truth, &SEARCH_BY_TREE, SAT_ENGINE_PICOSAT);
            seen[truth.count > 0]++;
        }
        trial_free(trial);
    }
    assert_true(seen[0] > 10 && seen[1] > 10);
}

TEST(each_engine_counts_the_starts_and_blames_pins_that_clash) {
    for (int number = 0; number < 2 * CASES; number++) {
        LOCAL_TRUTH(truth);
        Trial *trial = draw_case(number / 2, &truth);
        const Puzzle *puzzle = &trial->puzzle;
        const PinMap *pins = trial_question(trial)->problem.pins;
        FormulaPlan plan = formula_plan(puzzle, 0, &puzzle->target.live, puzzle->delta, no_hurry());
        plan.setup.engine = number % 2 ? slower_engine(number) : SAT_ENGINE_PICOSAT;
        Formula *formula = formula_build(&plan);
        LOCAL_BOARD(start);
        board_init(&start, space_box(puzzle->space, puzzle->delta));
        int count = 0;
        for (; count <= 200; count++) {
            formula_assume_pins(formula, pins, 1, puzzle->delta);
            if (sat_solve(formula_sat(formula), (Effort){SAT_NO_LIMIT, no_hurry()}) != SAT_YES)
                break;
            formula_read(formula, puzzle->delta, &start);
            formula_block(formula, puzzle->delta, &start, NULL, SAT_TRUE);
        }
        assert_int_equal(count, int_min(truth.count, 201));
        Pins blamed = {0};
        for (int g = 1; count == 0 && g <= puzzle->delta; g++) {
            LOCAL_BOARD(cells);
            for (PinState state = PIN_DEAD; state <= PIN_ALIVE; state++) {
                const Board *pinned = state == PIN_DEAD ? &pins->dead.at[g] : &pins->alive.at[g];
                formula_blamed(formula, g, state == PIN_DEAD ? &(Board){0} : pinned, pinned,
                               &cells);
                BOARD_EACH (cell, &cells)
                    if (naive_pin_state(&trial->pins, puzzle->space, puzzle->delta, g, cell) ==
                        state)
                        pins_append(&blamed, pin_new(state, g, g, box_around(cell, 0)));
            }
        }
        assert_true(count > 0 || count_under(trial, &blamed, puzzle->delta) == 0);
        pins_free(&blamed);
        formula_free(formula);
        trial_free(trial);
    }
}

/* Every window and child, with a different choice of its cells made constants each time. */
TEST(the_clauses_are_the_rule_whichever_cells_are_constants) {
    Space space = {EDGES_DEAD, 4, 4, .margin = 0};
    Random random = random_new(15, 0);
    for (int i = 0; i < 4096; i++) {
        Box window = box_around((Cell){1 + (i >> 9 & 1), 1 + random_below(&random, 2)}, 1);
        Cell centre = box_cell(window, 4);
        LOCAL_BOARD(parent);
        LOCAL_BOARD(child);
        LOCAL_BOARD(variable);
        LOCAL_BOARD(linked);
        naive_board(space, 1, 0, &parent);
        BOX_EACH (cell, window)
            board_set(&parent, cell, i >> box_index(window, cell) & 1);
        naive_step(space, &parent, 1, &child);
        bool wrong = i >> 10 & 1;
        board_set(&child, centre, board_get(&child, centre) != wrong);
        naive_board(space, 1, i >> 11 ? (uint32_t)random_bits(&random) : 0, &variable);
        naive_board(space, 0, 1U << box_index(child.box, centre), &linked);
        Formula *formula = formula_new(space, (SatSetup){.engine = SAT_ENGINE_PICOSAT});
        formula_fix(formula, 1, &parent, &variable);
        formula_link(formula, 1, &linked, no_hurry());
        formula_assume(formula, 1, &parent, NULL);
        formula_assume(formula, 0, &child, NULL);
        assert_int_equal(sat_solve(formula_sat(formula), (Effort){SAT_NO_LIMIT, no_hurry()}),
                         wrong ? SAT_NO : SAT_YES);
        formula_free(formula);
    }
}

static bool next_start(const Trial *trial, uint32_t *next, Board *start) {
    const Puzzle *puzzle = &trial->puzzle;
    return naive_next_solution(puzzle, &trial->pins, puzzle->delta, &puzzle->target.live, 0, next,
                               start);
}

static int fewest_unmet(const Trial *trial) {
    const Puzzle *puzzle = &trial->puzzle;
    int fewest = INT32_MAX;
    LOCAL_BOARD(start);
    for (uint32_t next = 0; next_start(trial, &next, &start);)
        fewest = int_min(fewest, naive_unmet(puzzle, &trial->pins, &start));
    return fewest;
}

/* Under a symmetry the preferences cover whole orbits, which brute force does not know. */
TEST(soft_pins_leave_the_chain_exact_and_are_all_met_if_they_can_be) {
    LOCAL_PIN_MAP(soft);
    int all_met = 0;
    int some_unmet = 0;
    for (int number = 0; number < CASES; number++) {
        LOCAL_TRUTH(truth);
        Trial *trial = draw_case(number, &truth);
        const Puzzle *puzzle = &trial->puzzle;
        const Chain *chain = &trial->answer.chain;
        Random random = random_new(13, (uint64_t)number);
        draw_pin(trial, &random);
        vary_pin(&trial->pins.items[trial->pins.count - 1], puzzle, &random);
        trial->pins.items[trial->pins.count - 1].soft = true;
        pin_map_init_soft(&soft, &trial->pins, puzzle->space, puzzle->delta);
        trial->question.problem.soft = pin_map_if_any(&soft);
        trial->question.policy.soft_first_patience = trial->question.policy.soft_patience = 1;
        trial_search(trial);
        check_answer(trial, &truth);
        if (truth.count > 0 && soft.any && puzzle->space.symmetry == SYMMETRY_C1) {
            int unmet = naive_unmet(puzzle, &trial->pins, &chain->board[puzzle->delta]);
            assert_int_equal(preferences_count(&soft, chain).unmet, unmet);
            assert_true(unmet == 0 || fewest_unmet(trial) > 0);
            all_met += unmet == 0;
            some_unmet += unmet > 0;
        }
        trial_free(trial);
    }
    assert_true(all_met > CASES / 20 && some_unmet > CASES / 20);
}

/* Starts under the blamed pins but one, each demanding the cells on which the whole list agrees. */
static int count_without(const Trial *trial, const Pins *blamed, size_t left_out) {
    Space space = trial->puzzle.space;
    int delta = trial->puzzle.delta;
    Pins cells = {0};
    for (int g = 1; g <= delta; g++) {
        Box room = space_room(space, g);
        BOX_EACH (cell, room)
            for (size_t i = 0; i < blamed->count; i++) {
                PinState state =
                    naive_pin_state(&(Pins){&blamed->items[i], 1, 1}, space, delta, g, cell);
                if (i != left_out && state != PIN_FREE &&
                    state == naive_pin_state(&trial->pins, space, delta, g, cell))
                    pins_append(&cells, pin_new(state, g, g, box_around(cell, 0)));
            }
    }
    int count = count_under(trial, &cells, trial->puzzle.delta);
    pins_free(&cells);
    return count;
}

static void check_conflict(const Trial *trial, const Conflict *conflict) {
    assert_true(conflict->minimal);
    assert_int_equal(count_without(trial, &conflict->pins, SIZE_MAX), 0);
    for (size_t i = 0; i < conflict->pins.count; i++)
        assert_true(count_without(trial, &conflict->pins, i) > 0);
}

/* The cells shown, with no other pin and no other cell of the target, must clash by themselves. */
static void check_clashing_cells(const Trial *trial, const Conflict *conflict) {
    LOCAL_PIN_MAP(map);
    const Puzzle *puzzle = &trial->puzzle;
    pin_map_init_as_given(&map, &trial->pins, puzzle->space, puzzle->delta);
    Pins cells = {0};
    for (int g = 1; g <= puzzle->delta; g++)
        BOARD_EACH (cell, &conflict->cells.at[g])
            pins_append(&cells, pin_new(pin_map_state(&map, g, cell), g, g, box_around(cell, 0)));
    LOCAL_BOARD(start);
    LOCAL_CHAIN(chain);
    for (uint32_t next = 0;
         naive_next_solution(puzzle, &cells, puzzle->delta, NULL, 0, &next, &start);) {
        chain_from_start(&chain, puzzle->space, puzzle->delta, &start);
        board_xor(&chain.board[0], &puzzle->target.live);
        board_and(&chain.board[0], &conflict->cells.at[0]);
        assert_false(board_is_empty(&chain.board[0]));
    }
    pins_free(&cells);
}

/* Repeats one cell of each pin as a pin of its own, in most cases. */
static void overlap_pins(Trial *trial, int number) {
    for (size_t i = 0, count = trial->pins.count; i < count && number % 3 > 0; i++) {
        Pin pin = trial->pins.items[i];
        pin.last = pin.first;
        if (pin.state != PIN_DRAWN)
            pins_append(&trial->pins, pin);
    }
}

TEST(conflicts_are_real_and_minimal) {
    LOCAL_CONFLICT(conflict);
    int explained = 0;
    for (int number = 0; number < CASES; number++) {
        LOCAL_TRUTH(truth);
        Trial *trial = draw_case(number, &truth);
        overlap_pins(trial, number);
        trial_use(trial, (Method){.strategy = (Strategy)(number / 10 % STRATEGY_COUNT)});
        if (trial_search(trial) == OUTCOME_IMPOSSIBLE) {
            conflict_explain(trial->cache, trial_question(trial), &trial->pins, &trial->answer,
                             &conflict, NULL);
            Verdict verdict = trial->answer.verdict;
            if (verdict.outcome == OUTCOME_IMPOSSIBLE) {
                check_conflict(trial, &conflict);
                check_clashing_cells(trial, &conflict);
                explained++;
            } else {
                assert_int_equal(count_under(trial, &(Pins){0}, verdict.proof_delta), 0);
            }
        }
        trial_free(trial);
    }

    assert_true(explained > CASES / 10);
}

TEST(counts_are_exact) {
    for (int number = 0; number < CASES; number++) {
        LOCAL_TRUTH(truth);
        Trial *trial = draw_case(number, &truth);
        /* Some cases go without the tree, and some of those without the frontier too. */
        if (number % 2 && suits_frontier(&trial->puzzle))
            trial->question.policy.count_tree_work = 0;
        if (number % 4 == 1 && truth.count < 500)
            trial->question.policy.count_megabytes = 0;
        StartCount counted = count_starts(trial->cache, trial_question(trial), 0);
        assert_true(counted.exact);
        assert_int_equal(counted.starts, truth.count);
        counted = count_starts(trial->cache, trial_question(trial), 5);
        assert_int_equal(counted.exact, truth.count <= 5);
        assert_int_equal(counted.starts, int_min(truth.count, 5));
        trial_free(trial);
    }
}

TEST(a_proved_minimum_is_the_minimum) {
    for (int number = 0; number < CASES; number++) {
        LOCAL_TRUTH(truth);
        Trial *trial = draw_case(number, &truth);
        Chain *chain = &trial->answer.chain;
        trial_use(trial, (Method){.no_quiet_space = true});
        if (trial_search(trial) == OUTCOME_SOLVED) {
            assert_true(minimise_population(trial->cache, trial_question(trial), chain));
            assert_start_solves(trial, chain);
            assert_int_equal(board_population(&chain->board[chain->depth]), truth.least_population);
        }
        trial_free(trial);
    }
}

TEST(forced_cells_are_those_of_every_parent) {
    for (int number = 0; number < CASES; number++) {
        LOCAL_TRUTH(truth);
        Trial *trial = draw_case(number, &truth);
        const Chain *chain = &trial->answer.chain;
        int generation = trial_search(trial) == OUTCOME_SOLVED ? 1 + number % chain->depth : 1;
        naive_truth(&trial->puzzle, &trial->pins, generation, &chain->board[generation - 1],
                    generation - 1, &truth);
        LOCAL_FORCED(forced);
        SatResult result = forced_find(trial_question(trial), chain, generation, &forced, NULL);
        assert_int_equal(result, truth.count ? SAT_YES : SAT_NO);
        if (truth.count) {
            LOCAL_BOARD(expected);
            assert_same_board(&forced.alive, &truth.always);
            naive_board(trial->puzzle.space, generation, UINT32_MAX, &expected);
            board_subtract(&expected, &truth.ever);
            assert_same_board(&forced.dead, &expected);
            board_subtract(&truth.ever, &truth.always);
            assert_same_board(&forced.free, &truth.ever);
        }
        trial_free(trial);
    }
}

/* Before the starts are listed, the focus wanders, as a person's would. */
static void check_alternatives(Trial *trial, const Truth *truth) {
    Alternatives *alternatives = alternatives_new(trial_question(trial));
    Chain *chain = &trial->answer.chain;
    int delta = trial->puzzle.delta;
    alternatives_seen(alternatives, chain);
    LOCAL_CHAIN(side);
    chain_copy(&side, chain);
    side.depth = int_max(1, delta - 1);
    if (delta > 1 && alternatives_next(alternatives, &side, side.depth, no_hurry()) == SAT_YES)
        alternatives_seen(alternatives, &side);
    int count = 1;
    while (alternatives_next(alternatives, chain, delta, no_hurry()) == SAT_YES) {
        assert_start_solves(trial, chain);
        alternatives_seen(alternatives, chain);
        assert_int_equal(alternatives_seen_count(alternatives, delta), ++count);
    }
    assert_int_equal(count, truth->count);
    assert_int_equal(alternatives_next(alternatives, chain, delta, no_hurry()), SAT_NO);
    alternatives_free(alternatives);
}

TEST(alternatives_give_every_start_once) {
    for (int number = 0; number < CASES; number++) {
        LOCAL_TRUTH(truth);
        Trial *trial = draw_case(number, &truth);
        if (number % 2)
            trial->question.policy.blocks_before_walk = number % 3;
        trial->question.policy.list_by_lines = number % 4 < 2;
        trial->question.policy.quiet_space = number % 8 > 0;
        if (truth.count < 500 && trial_search(trial) == OUTCOME_SOLVED)
            check_alternatives(trial, &truth);
        trial_free(trial);
    }
}

static bool is_within(const Board *part, const Board *whole) {
    BOARD_EACH (cell, part)
        if (!board_get(whole, cell))
            return false;
    return true;
}

static bool is_like(const Puzzle *puzzle, const Motions *motions, const Board *listed,
                    const Board *other) {
    LOCAL_BOARD(needed);
    LOCAL_BOARD(image);
    board_copy(&needed, listed);
    likeness_strip(puzzle, &needed);
    for (size_t i = 0; i < motions->count; i++) {
        if (likeness_move(puzzle->space, motions->items[i], &needed, &image) &&
            is_within(&image, other))
            return true;
        likeness_move(puzzle->space, motions->items[i], listed, &image);
        if (is_within(other, &image))
            return true;
    }
    return false;
}

static void check_distinct(Trial *trial) {
    enum { MOST = 500 };
    const Puzzle *puzzle = &trial->puzzle;
    Chain *chain = &trial->answer.chain;
    Motions motions = {0};
    likeness_find_motions(puzzle, &motions);
    Lister *lister = lister_new(trial_question(trial), chain, (Variety){.distinct = true});
    Board *listed = memory_new(MOST, sizeof *listed);
    int count = 0;
    SatResult result = SAT_YES;
    for (; result == SAT_YES; result = lister_next(lister, trial->cache, chain, no_hurry())) {
        assert_start_solves(trial, chain);
        for (int i = 0; i < count; i++)
            assert_false(is_like(puzzle, &motions, &listed[i], &chain->board[1]));
        assert_true(count < MOST);
        board_copy(&listed[count++], &chain->board[1]);
    }
    assert_int_equal(result, SAT_NO);
    LOCAL_BOARD(start);
    for (uint32_t next = 0; next_start(trial, &next, &start);) {
        chain_from_start(chain, puzzle->space, puzzle->delta, &start);
        bool covered = false;
        for (int i = 0; i < count && !covered; i++)
            covered = is_like(puzzle, &motions, &listed[i], &chain->board[1]);
        assert_true(covered);
    }
    while (count > 0)
        board_free(&listed[--count]);
    free(listed);
    free(motions.items);
    lister_free(lister);
}

TEST(distinct_parents_are_unlike_and_every_other_is_like_one_of_them) {
    for (int number = 0; number < CASES / 2; number++) {
        LOCAL_TRUTH(truth);
        Trial *trial = draw_case(number, &truth);
        if (truth.count < 500 && trial_search(trial) == OUTCOME_SOLVED)
            check_distinct(trial);
        trial_free(trial);
    }
}

/* No orphan is so small, so a small board without a parent owes that to its edges. */
TEST(a_garden_of_eden_is_not_called_an_orphan) {
    LOCAL_ORPHANS(orphans);
    int gardens = 0;
    for (int number = 0; number < CASES; number++) {
        LOCAL_TRUTH(truth);
        Trial *trial = draw_case(number, &truth);
        trial->puzzle.space.symmetry = SYMMETRY_C1;
        trial->puzzle.space.max_population = 0;
        Space space = trial->puzzle.space;
        if (!rule_is_life(&space.rule)) {
            trial_free(trial);
            continue;
        }
        orphans_find(trial->cache, &trial->question, &trial->puzzle.target.live, 0, ORPHANS_ALL,
                     &orphans, NULL);
        bool garden = space.edges != EDGES_PLANE && count_under(trial, &(Pins){0}, 1) == 0;
        assert_int_equal(orphans.ancestry, garden ? ANCESTRY_GARDEN_OF_EDEN : ANCESTRY_HAS_PARENT);
        assert_int_equal(orphans.edges_to_blame, garden);
        LOCAL_CERTIFICATE(certificate);
        assert_int_equal(refuted_by_orphans(&trial->puzzle, &orphans, &certificate), garden);
        assert_true(!garden || solve_certificate(&certificate) == SAT_NO);
        gardens += garden;
        trial_free(trial);
    }
    assert_true(gardens > 5);
}

TEST(a_closest_chain_obeys_the_pins) {
    int closest = 0;
    for (int number = 0; number < CASES; number++) {
        LOCAL_TRUTH(truth);
        Trial *trial = draw_case(number, &truth);
        const Puzzle *puzzle = &trial->puzzle;
        const Chain *chain = &trial->answer.chain;
        trial_set(trial, "proved_patience=4");
        trial->question.policy.closest_after_proof = true;
        if (number % 8 > 0)
            policy_apply(&trial->question.policy, PRESET_BATCH);
        LOCAL_BOARD(obeying);
        if (trial_search(trial) != OUTCOME_SOLVED)
            assert_int_equal(chain->depth > 0,
                             naive_next_solution(puzzle, &trial->pins, puzzle->delta, NULL, 0,
                                                 &(uint32_t){0}, &obeying));
        if (chain->depth > 0 && trial->answer.verdict.outcome != OUTCOME_SOLVED) {
            assert_true(naive_solves(puzzle, &trial->pins, &chain->board[puzzle->delta],
                                     puzzle->delta, &chain->board[0], 0));
            assert_int_equal(target_misses(&puzzle->target, &chain->board[0], NULL),
                             trial->answer.verdict.wrong);
            closest++;
        }
        trial_free(trial);
    }
    assert_true(closest > CASES / 10);
}

enum { DEEPEST_TRIED = 4 };

/* The starts of the trial's target, by brute force, at another delta and margin. */
static int count_at(const Trial *trial, const Pins *pins, int delta, int margin) {
    LOCAL_PUZZLE(other);
    LOCAL_TRUTH(truth);
    puzzle_copy(&other, &trial->puzzle);
    Space space = other.space;
    space.margin = margin;
    puzzle_set_space(&other, space);
    other.delta = delta;
    naive_truth(&other, pins, delta, &other.target.live, 0, &truth);
    return truth.count;
}

/* With open edges, a deeper start is too large for brute force. */
static int deepest_to_try(const Trial *trial) {
    return trial->puzzle.space.edges == EDGES_OPEN ? 1 : DEEPEST_TRIED;
}

/* Returns how many of the deltas that it leaves out do have a start. */
static int check_proof(const Trial *trial, Claim claim) {
    int solvable = 0;
    for (int delta = claim.first_delta; delta <= deepest_to_try(trial); delta++) {
        int count =
            count_at(trial, claim.pinned ? &trial->pins : &(Pins){0}, delta, claim.space.margin);
        assert_true(count == 0 || !claim_covers(&claim, delta));
        solvable += count > 0;
    }
    return solvable;
}

/* The target becomes what a random start gives one generation later than the delta, and the only
 * pin holds all of that start. */
static void pin_a_deeper_start(Trial *trial, int number) {
    Puzzle *puzzle = &trial->puzzle;
    LOCAL_BOARD(alive);
    LOCAL_BOARD(dead);
    LOCAL_CHAIN(chain);
    naive_board(puzzle->space, 1, (uint32_t)random_scramble((uint64_t)number), &alive);
    naive_board(puzzle->space, 1, UINT32_MAX, &dead);
    chain_from_start(&chain, puzzle->space, puzzle->delta + 1, &alive);
    board_copy(&puzzle->target.live, &chain.board[0]);
    trial->pins.count = 0;
    pins_append(&trial->pins, pin_on_start(pin_new_drawn(&dead, &alive, 1, 1, puzzle->space)));
}

/* Every other case has a limit or a pin on its start, which makes the deltas differ. */
static Trial *draw_case_often_limited(int number) {
    LOCAL_TRUTH(truth);
    Trial *trial = draw_case(number, &truth);
    Edges edges = trial->puzzle.space.edges;
    if (number % 6 == 0 && (edges == EDGES_TORUS || edges == EDGES_DEAD))
        pin_a_deeper_start(trial, number);
    else if (number % 2 == 0)
        trial->puzzle.space.max_population = 2 + number / 2 % 4;
    return trial;
}

TEST(a_proof_holds_for_every_delta_that_it_claims) {
    int deeper_too = 0;
    int solvable_deeper = 0;
    for (int number = 0; number < CASES; number++) {
        Trial *trial = draw_case_often_limited(number);
        trial_use(trial, (Method){.strategy = (Strategy)(number / 2 % STRATEGY_COUNT)});
        if (outcome_is_proof(trial_search(trial))) {
            Claim claim = verdict_claim(trial->answer.verdict, trial->puzzle.space);
            assert_true(claim_covers(&claim, trial->puzzle.delta));
            solvable_deeper += check_proof(trial, claim) > 0;
            deeper_too += claim_covers_deeper(&claim);
        }
        trial_free(trial);
    }
    assert_true(deeper_too > CASES / 10);
    assert_true(solvable_deeper > 0);
}

static void stop_at_record(void *stopped, const Record *record) {
    (void)record;
    atomic_store((atomic_bool *)stopped, true);
}

/* Each of these targets has no parent. */
TEST(a_climb_passes_over_no_delta_that_has_a_start) {
    int past_a_gap = 0;
    int proved = 0;
    for (int number = 0; number < CASES; number += 2) {
        Trial *trial = draw_case_often_limited(number);
        int first = 1;
        while (first <= deepest_to_try(trial) &&
               count_at(trial, &trial->pins, first, trial->puzzle.space.margin) == 0)
            first++;
        bool has_start = first <= deepest_to_try(trial);
        bool quickly_proved = box_area(space_room(trial->puzzle.space, MAX_DELTA)) <= 7;
        if (first > 1 && (has_start || quickly_proved)) {
            atomic_bool stopped = false;
            Question question = *trial_question(trial);
            question.run.deadline = deadline_in(600, &stopped);
            question.run.context = &stopped;
            LOCAL(Record, record, record_free);
            Summit summit =
                climb_run(trial->cache, &question,
                          &(Climb){&trial->pins, true, .recorded = stop_at_record}, &record);
            assert_true(record.chain.depth >= first || (summit.proved && !has_start));
            assert_true(!has_start || !claim_covers(&summit.claim, first));
            past_a_gap += has_start;
            proved += summit.proved;
        }
        trial_free(trial);
    }
    assert_true(past_a_gap > 0 && proved > 0);
}

/* A target of one or two cells on the plane, with no margin. Some have a pin of all columns. */
static Trial *draw_case_without_margin(int number) {
    Trial *trial = hasty_trial_new();
    trial_set(trial, "small_pattern=-1"); /* the advice must not depend on a small start */
    Puzzle *puzzle = &trial->puzzle;
    Random random = random_new(21, (uint64_t)number);
    puzzle->space = (Space){EDGES_PLANE, 1, 1 + number % 2, .margin = 0};
    puzzle->delta = 1 + random_below(&random, 2);
    puzzle->space.max_population = random_below(&random, 2) ? 2 + random_below(&random, 3) : 0;
    naive_board(puzzle->space, 0, 1 + (uint32_t)random_below(&random, 3), &puzzle->target.live);
    if (number % 3 == 0)
        pins_append(&trial->pins, (Pin){PIN_DEAD, 1, 1 + number % 2, .all_columns = true});
    return trial;
}

TEST(a_proof_holds_for_its_margin_and_advice_names_the_least_that_will_do) {
    int advised = 0;
    for (int number = 0; number < 40; number++) {
        Trial *trial = draw_case_without_margin(number);
        if (outcome_is_proof(trial_search(trial))) {
            Claim claim = verdict_claim(trial->answer.verdict, trial->puzzle.space);
            assert_int_equal(claim.space.margin, 0);
            check_proof(trial, claim);
            LOCAL_CHAIN(chain);
            int needed = margin_needed(trial->cache, trial_question(trial), &trial->pins, &chain);
            assert_int_not_equal(needed, 0);
            assert_int_equal(needed == 1,
                             count_at(trial, &trial->pins, trial->puzzle.delta, 1) > 0);
            advised += needed == 1;
        }
        trial_free(trial);
    }
    assert_true(advised > 5);
}
