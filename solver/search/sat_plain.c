/* The plain method: one formula with nothing but the puzzle and its pins, for the engine that is
 * best at long searches. If the whole chain is too large for SAT (see sat_plain_suits), the formula
 * goes only one generation past the search's `exact_to`. It then looks for a contradiction near the
 * pins first.
 *
 * A second method, the duet, takes over if guided rounds keep failing and SAT is likely to settle
 * the question. It gives the same formula to the two engines of solver/sat/sat_duet.c. Its share of
 * the time grows with each failed round. */
#include "life/memory.h"
#include "life/symmetry.h"
#include "solver/state/search_method.h"

#include <stdlib.h>

enum { FIRST_RADIUS = 3, RADIUS_STEP = 1 };

typedef struct {
    SearchState *search;
    SatEngine engine;
    Formula *formula; /* or NULL */
    int depth;        /* the oldest generation in the formula */
    int radius;       /* the formula covers only the cells this near a pin; 0 for the whole board */
} Plain;

static int free_cells(const SearchState *search, int generation) {
    int cells = 0;
    for (int g = search->kept + 1; g <= generation; g++) {
        LOCAL_BOARD(fixed);
        pin_map_fixed(&search->pins, g, &fixed);
        cells += box_area(fixed.box) - board_population(&fixed);
    }
    return cells;
}

bool sat_plain_is_tight(const SearchState *search) {
    int cells = box_area(space_room(search->space, search->delta)) * (search->delta - search->kept);
    return search->space.edges != EDGES_OPEN && (float)free_cells(search, search->delta) <
                                                    (1 - search->policy.tight_share) * (float)cells;
}

bool sat_plain_suits(const SearchState *search) {
    int orbit = __builtin_popcount(symmetry_orientations(search->space.symmetry));
    return free_cells(search, search->delta) / orbit <= (sat_plain_is_tight(search)
                                                             ? search->policy.tight_provable_cells
                                                             : search->policy.provable_cells);
}

static bool has_pins_in(const SearchState *search, int generation) {
    return !board_is_empty(&search->pins.dead.at[generation]) ||
           !board_is_empty(&search->pins.alive.at[generation]);
}

void *sat_plain_begin_with(SearchState *search, SatEngine engine) {
    return memory_clone(&(Plain){search, engine,
                                 .radius = search->pins.any && !search->policy.plain_all_at_once &&
                                                   !sat_plain_suits(search)
                                               ? FIRST_RADIUS
                                               : 0},
                        sizeof(Plain));
}

static void *begin(SearchState *search) {
    return sat_plain_begin_with(search, SAT_ENGINE_FOR_LONG_SEARCH);
}

static void end(void *run) {
    formula_free(((Plain *)run)->formula);
    free(run);
}

static int depth_to_try(const Plain *plain) {
    const SearchState *search = plain->search;
    if (search->policy.plain_all_at_once)
        return search->delta;
    int depth = int_min(search->exact_to + 1, search->delta);
    if (sat_plain_suits(search) && (depth > search->kept + 1 || search->pins.any))
        return search->delta;
    int first_pinned = search->kept + 1;
    while (first_pinned <= search->delta && !has_pins_in(search, first_pinned))
        first_pinned++;
    return plain->radius > 0 && first_pinned <= search->delta ? int_max(depth, first_pinned)
                                                              : depth;
}

/* Contradictions are nearly always local, and are found far sooner in a small formula. */
static void choose_cells(Plain *plain, Board *cells) {
    const SearchState *search = plain->search;
    Box box = space_box(search->space, plain->depth);
    board_init(cells, box);
    for (int g = search->kept + 1; plain->radius > 0 && g <= plain->depth; g++) {
        LOCAL_BOARD(pinned);
        board_copy(&pinned, &search->pins.dead.at[g]);
        board_or(&pinned, &search->pins.alive.at[g]);
        space_near(search->space, plain->depth, &pinned, plain->radius, &pinned);
        board_or(cells, &pinned);
    }
    if (board_is_empty(cells) || 4 * board_population(cells) > 3 * box_area(box)) {
        plain->radius = 0;
        board_init_full(cells, box);
    }
}

/* On a large formula, the clauses that the duet shares cost more than they save. */
static SatEngine engine_for(const Plain *plain) {
    const SearchState *search = plain->search;
    int most = plain->depth == search->kept + 1 ? search->policy.duet_parent_cells
                                                : search->policy.duet_cells;
    return plain->engine == SAT_ENGINE_FOR_PROOFS && free_cells(search, plain->depth) > most
               ? SAT_ENGINE_FOR_LARGE_PROOFS
               : plain->engine;
}

static Formula *build(Plain *plain) {
    SearchState *search = plain->search;
    LOCAL_BOARD(cells);
    choose_cells(plain, &cells);
    FormulaPlan plan = search_formula_plan(search, plain->depth);
    plan.constant_pins = &search->pins;
    plan.window = plain->radius > 0 ? &cells : NULL;
    plan.setup = (SatSetup){engine_for(plain), .seed = random_bits(&search->random),
                            .idle_threads = search->idle_threads};
    return formula_build(&plan);
}

static void advance(void *run, int decisions) {
    Plain *plain = run;
    SearchState *search = plain->search;
    for (SatResult result = SAT_YES; result == SAT_YES && !search_over(search);) {
        int depth = depth_to_try(plain);
        if (depth != plain->depth) {
            formula_free(plain->formula);
            plain->depth = depth;
            plain->formula = build(plain);
        }
        if (!plain->formula)
            return;
        result = sat_solve(formula_sat(plain->formula), (Effort){decisions, search->deadline});
        if (result == SAT_NO) {
            search_refuted_under_all_pins(search, plain->depth);
        } else if (result == SAT_YES && plain->radius > 0) {
            plain->radius += RADIUS_STEP + plain->radius / 8;
            plain->depth = 0;
        } else if (result == SAT_YES) {
            search_take_model(search, plain->formula, depth);
        }
    }
}

/* When guided rounds run too, a proof about the first generations is useful by itself. So the whole
 * chain need not fit in a formula. */
static bool supports(const SearchState *search) {
    bool helps = search->policy.guided_share > 0;
    FormulaPlan plan = search_formula_plan(search, helps ? search->kept + 1 : search->delta);
    return (helps && search->pins.any) || formula_plan_fits(&plan);
}

/* The first row that applies decides. */
static int usual_percent(const SearchState *search, Standing standing) {
    const Policy *policy = &search->policy;
    int depth = standing.exact_to - search->kept;
    int cells = box_area(space_room(search->space, search->delta)) * (depth + 1);
    const struct {
        bool applies;
        int percent;
    } rows[] = {
        {standing.rounds > 0 && depth == 0, policy->suited_sat_percent},
        {standing.suits_sat && search->pins.any && !standing.tight, policy->loose_sat_percent},
        {standing.suits_sat && !search->pins.any &&
             standing.guided_to - search->kept >= policy->provable_depth,
         policy->loose_sat_percent},
        {standing.suits_sat, policy->suited_sat_percent},
        {!search->pins.any && standing.rounds < policy->rounds_before_sat, 0},
        {depth < policy->provable_depth, policy->proof_sat_percent},
        {search->pins.any && cells <= policy->other_sat_cells, policy->other_sat_percent},
        {true, 0},
    };
    size_t row = 0;
    while (!rows[row].applies)
        row++;
    return rows[row].percent;
}

static int percent_now(const SearchState *search, Standing standing) {
    return standing.duet_begun ? 0 : usual_percent(search, standing);
}

const SearchMethod SEARCH_BY_PLAIN = {STRATEGY_WHOLE, supports, percent_now, begin, advance, end};

static void *begin_duet(SearchState *search) {
    return sat_plain_begin_with(search, SAT_ENGINE_FOR_PROOFS);
}

static bool supports_duet(const SearchState *search) {
    return search->policy.guided_share > 0 && search->policy.plain_share > 0 && supports(search);
}

/* True if guided rounds are held up within a few generations, and the formula is small. That means
 * a small whole chain, or a small parent if the rounds have not found even a parent. */
static bool formula_is_favoured(const SearchState *search, Standing standing) {
    const Policy *policy = &search->policy;
    int depth = standing.guided_to - search->kept;
    if (standing.rounds < policy->rounds_before_duet || depth >= policy->provable_depth)
        return false;
    return free_cells(search, search->delta) <= policy->duet_cells ||
           (depth == 0 && standing.rounds >= policy->parentless_duet_rounds && !search->pins.any &&
            free_cells(search, search->kept + 1) <= policy->duet_parent_cells);
}

static int duet_percent(const SearchState *search, Standing standing) {
    const Policy *policy = &search->policy;
    if (formula_is_favoured(search, standing))
        return policy->duet_round_percent * int_min(standing.rounds, policy->duet_most_rounds);
    return standing.duet_begun ? usual_percent(search, standing) : 0;
}

const SearchMethod SEARCH_BY_DUET = {STRATEGY_WHOLE, supports_duet, duet_percent,
                                     begin_duet,     advance,       end};
