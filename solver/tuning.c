#include "solver/tuning.h"

/* Log odds are to base 2. Sizes in cells are a board's cells times the generations in a formula. */
const Tuning TUNING = {
    /* Soups of 64x64 behind each prior: more are steadier, and delay the first search. */
    .prior_soups = 64,
    /* Denser soups have more ancestors, but give crowded starts. */
    .prior_density = 0.47F,
    /* Favouring likely windows more than counting does solves more boards. Fitting six more factors
       for each age to the search's own failures, such as a mix of ages and counts of live pairs,
       solves no more. */
    .prior_power = 1.25F,

    /* In log odds, against a window that breaks the rule: forbidding it makes beliefs brittle. */
    .rule_penalty = 32,
    /* Soups this old look like a real past, and have fewer ancestors than younger ones. */
    .settled_age = 5,

    /* The share of a cell's log odds that is added to its bias, in the first sweep and by the last:
       more settles it sooner. */
    .first_reinforcement = 0.08F,
    .last_reinforcement = 0.4F,
    /* The most log odds that are fed back: less lets a settled cell change again. */
    .belief_clamp = 13.3F,
    /* Breaks ties, and makes attempts differ. */
    .belief_noise = 0.07F,
    /* A window whose cells are all this sure is skipped: lower is faster, and blunter. Also
       skipping those whose odds have stopped moving solves fewer boards. */
    .belief_sure = 4,
    /* Every so many sweeps, no window is skipped. */
    .belief_refresh = 8,
    /* Windows this far from any miss are left alone, on boards wider than the second figure. */
    .belief_reach = 8,
    .belief_small_side = 32,

    /* Sweeps for choosing a parent that must have ancestors of its own, */
    .sweeps = 150,
    /* the start, where any parent will do, */
    .sweeps_oldest = 50,
    /* and the generations of a chain that will be inexact anyway. */
    .sweeps_rough = 100,
    /* For the likelihood map, which changes little after these. */
    .sweeps_survey = 30,
    /* The first guess at a parent has no life further than this from a live child. */
    .empty_space_radius = 4,
    /* Against life far from any live child. */
    .quiet_bias = 5,
    /* The same in reworks and on targets denser than this, where it would cost exact chains. */
    .crowded_quiet_bias = 1.5F,
    .crowded_density = 0.16F,
    /* Towards the chain being mended: more changes less, and fails more often. */
    .hint_bias = 1.5F,
    /* Against life that an older generation's pins leave no parents for. */
    .older_pin_bias = 20,

    /* Repair is cheap while it succeeds; past this, reworking the neighbourhood is the better buy.
     */
    .repair_decisions = 2000,
    /* Beside a pin, one rework in so many is a long repair of a wide cone instead. Away from pins
       that solves fewer boards. */
    .wide_repair_every = 5,
    .wide_repair_decisions = 20000,

    /* Fruitless reworks in a row before starting again from the target. */
    .rework_tries = 24,
    /* The same, behind a generation that has already failed. */
    .rough_tries = 2,
    /* Smaller regions are quicker, but tend to come out as they were. */
    .rework_radius = 8,
    .rework_sweeps = 100,
    /* Reworks that differ succeed more often. Each takes soups of one of this many ages, and up to
       twice this jitter. A bias against the cells that failed solves no more. */
    .rework_ages = 3,
    .rework_jitter = 0.3F,
    /* A round that starts from an earlier chain chooses anew at least this far round its trouble.
     */
    .reopen_radius = 4,
    /* Left alone, belief propagation makes nearly the same choice every time. This makes seeds
     * other than 0 differ from it, at a small cost in ancestors. */
    .seed_jitter = 0.4F,
    /* The same for a rework that can change only one generation. */
    .stuck_jitter = 0.4F,

    /* A board of more cells is solved in tiles, */
    .tiled_cells = 6400,
    /* of about this side, each chosen with this many cells of its neighbours. Tiles small enough
       for a 512 KB cache lose more to that overlap than they gain. */
    .tile_side = 64,
    .tile_overlap = 4,
    /* Misses this close to one another are mended together, by changing cells up to this far beyond
       them, */
    .spot_radius = 5,
    .spot_reach = 14,
    /* in up to this many tries a pass. A generation is left inexact after this many fruitless
       passes, */
    .spot_tries = 2,
    .spot_patience = 4,
    /* In place of rework_tries, since a later pass comes back to the spot. */
    .spot_rework_tries = 12,
    /* or at once if it misses one cell in so many. */
    .hopeless_spacing = 150,
    /* Annealing replays its whole tile at every flip. */
    .anneal_tile_side = 24,
    /* So does tidying a start, with the whole board: it is left out if live cells times all cells
       is more than this. */
    .tidy_most_work = 100000000,

    /* Rounds that all start from a hint; after these, one in three does. */
    .hint_rounds = 4,
    /* When a mend fails, the start changes no further from the broken pins than this and the delta.
     */
    .mend_radius = 3,
    /* Cones that try to take back changes after a mend. */
    .mend_cones = 4,
    /* Going deeper gives the chain in hand this many rounds, or this share of the time, before
     * newer generations may change; and then this share to looking for an orphan in its start. */
    .deepen_rounds = 2,
    .deepen_share = 0.3,
    .deepen_orphan_share = 0.2,

    /* The share of the time, at its end, that goes to the closest chain instead of an exact one. It
       is more in a batch, where every wrong cell counts, and on a large board. */
    .closest_share = 0.06,
    .closest_share_in_batch = 0.15,
    .closest_most_seconds = 3,
    /* A generation that misses more than this is no base for a closest chain. */
    .hopeless_misses = 12,
    /* Behind a closest chain, this many pins are lifted in turn, for this many rounds each. A
       command with no more pins than that keeps this share of its time for it. */
    .most_lifts = 8,
    .lift_rounds = 4,
    .lift_share = 0.12,
    .anneal_flips = 25000,
    .anneal_flips_a_cell = 100,
    /* Of accepting one wrong cell more, at first. */
    .anneal_chance = 0.25F,
    /* The same with a child to aim at, and what missing a cell of that costs, in wrong cells. */
    .guided_anneal_flips = 100000,
    .guided_anneal_miss_cost = 14,
    .guided_anneal_chance = 0.86F,

    /* After a proof, the closest chain is sought until this many rounds in a row get no closer. */
    .closest_rounds = 6,
    /* The generations that a single puzzle's target is played in looking for a repeat. */
    .longest_single_period = 60,
    /* A target with up to this many live cells gets a start that is as small as so many fruitless
       passes in a row can make it, or no larger than itself. */
    .small_pattern = 30,
    .tidy_patience = 2,
    /* Under a limit on population: the same, and the step of a bias against life that rounds vary.
     */
    .thinning_patience = 4,
    .thinning_bias = 0.4F,
    /* From this delta on, a failed round backs up a few generations, and only one in so many begins
       again. */
    .deep_delta = 6,
    .deep_restart_rounds = 12,
    /* Going as deep as possible keeps this much margin free round the oldest generation, and in
       most rounds chooses that as if so many more lay behind it. */
    .climb_room = 4,
    .climb_age = 3,

    /* The generations played in looking for a repeat: enough for a pentadecathlon. */
    .longest_period = 15,
    /* The live cells of an island that is solved apart. The pasts of larger ones tend to collide.
     */
    .largest_island = 16,

    /* Under a budget, a row's first attempt has this many rounds, which doubles for so many later
       ones. */
    .first_pass_rounds = 2,
    .attempt_doublings = 3,
    /* Making a row exact counts as this many wrong cells, besides those that it has. */
    .exact_row_worth = 20,
    /* The first pass aims to use at most this share of what is left of the budget, */
    .first_pass_share = 0.95,
    /* and one row may take up to this many times its equal part of that. Parts by delta and
       population do much worse: sparse rows take longer than those suggest. */
    .most_overrun = 20,
    /* As the limit falls below this many times, sweeps are cut by up to this much. Deeper cuts cost
       more in repairs than they save. */
    .ample_overrun = 5,
    .most_percent_cut = 40,
    /* How far each row moves the limit. */
    .overrun_gain = 0.04,
    /* A later attempt may take this long, and twice the row's time so far. */
    .attempt_seconds = 2,

    /* Shares of the time, against 100 for the guided search: of the plain formula where it suits
       the question, */
    .suited_sat_share = 200,
    /* or under loose pins, where a guided round more often finds the answer, which must then wait
       for the formula's earlier turns, */
    .loose_sat_share = 55,
    /* of the same while the search is stuck within so many generations, where it may find a proof,
     */
    .proof_sat_share = 35,
    .provable_depth = 3,
    /* and of any other SAT method. One that has got further than the guided search gets three times
       its share. */
    .other_sat_share = 6,
    /* A decision, a repair and the fixed part of a round take about as long as this many updates of
       a window. */
    .decision_cost = 60,
    .repair_cost = 3000,
    .round_cost = 30000,
    /* On a large board with no pins, SAT gets no turn until this many guided rounds have failed. */
    .rounds_before_sat = 4,
    /* Where the plain formula suits the question, the first guided round stops reworking at this
       cost, and each later one at a quarter of it more. Elsewhere that solves no more boards. */
    .short_round_cost = 300000,
    /* A SAT method's first turn, and how many times as long its turns become. An answer from
       another thread may have to wait for the end of one. */
    .turn_decisions = 4000,
    .longest_turn = 16,
    /* For one puzzle. More would mostly wait for earlier turns. */
    .most_threads = 64,

    /* Up to this size PicoSAT alone is the quicker way, */
    .tiny_cells = 100,
    /* up to this it has a fair chance of settling a puzzle, */
    .provable_cells = 1400,
    /* or up to this many unpinned cells if this share of all cells is pinned, */
    .tight_provable_cells = 2800,
    .tight_share = 0.17F,
    /* up to this a formula is built in a moment, just to see whether pins clash, */
    .pin_check_cells = 8000,
    /* and past these, memory runs to hundreds of megabytes. */
    .stepwise_most_cells = 40000,
    .frontier_most_states = 1300000,
    /* A list of alternatives drops its blocking clauses at this size: less means more repeats to
       skip. */
    .most_blocked_cells = 400000,

    /* First limits for PicoSAT. Those that are tried again double. */
    .proof_decisions = 4000,
    .whole_decisions = 20000,
    .conflict_decisions = 20000,
    .orphan_decisions = 200000,

    /* The walk that finds an orphan's needed cells: the steps before it returns to a known parent,
     * the fruitless walks after which it gives up, and its chance of taking one miss more. */
    .needed_walk_steps = 8000,
    .needed_walk_restarts = 9,
    .needed_walk_chance = 0.28F,
};
