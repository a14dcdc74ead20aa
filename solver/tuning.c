#include "solver/tuning.h"

/* Log odds are to base 2. Sizes in cells are a board's cells times the generations in a formula. */
const Tuning TUNING = {
    /* Soups of 64x64 behind each prior: more are steadier, and delay the first search. */
    .prior_soups = 64,
    /* Denser soups have more ancestors, but give crowded starts. */
    .prior_density = 0.47F,
    /* The weight of a window that breaks the rule: none at all makes beliefs brittle. */
    .rule_leak = 1e-6F,
    /* Soups this old look like a real past, and have fewer ancestors than younger ones. */
    .settled_age = 5,

    /* The share of a cell's log odds that is added to its bias by the last sweep: more settles it
       sooner. */
    .belief_reinforcement = 0.4F,
    /* The most log odds that are fed back: less lets a settled cell change again. */
    .belief_clamp = 13.3F,
    /* Breaks ties, and makes attempts differ. */
    .belief_noise = 0.07F,
    /* A window whose cells are all this sure is skipped: lower is faster, and blunter. Also
       skipping those whose odds have stopped moving solves fewer boards. */
    .belief_sure = 4,
    /* Every so many sweeps, no window is skipped. */
    .belief_refresh = 16,
    /* Windows this far from any miss are left alone, on boards wider than the second figure. */
    .belief_reach = 8,
    .belief_small_side = 32,

    /* Sweeps for choosing a parent that must have ancestors of its own, */
    .sweeps = 600,
    /* the start, where any parent will do, */
    .sweeps_oldest = 100,
    /* and the generations of a chain that will be inexact anyway. */
    .sweeps_rough = 400,
    /* However much effort is cut: with fewer, repair takes longer than they would. */
    .sweeps_fewest = 50,
    /* For the likelihood map, which changes little after these. */
    .sweeps_survey = 60,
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
    .rework_tries = 16,
    /* The same, behind a generation that has already failed. */
    .rough_tries = 2,
    /* Smaller regions are quicker, but tend to come out as they were. */
    .rework_radius = 8,
    .rework_sweeps = 300,
    /* Reworks that differ succeed more often. Each takes soups of one of this many ages, and up to
       twice this jitter. */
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
       is more in a batch, where every wrong cell counts. */
    .closest_share = 0.06,
    .closest_share_in_batch = 0.25,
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

    /* Under a budget, the first pass aims to use this share of it (a half is no better), */
    .first_pass_share = 0.75,
    /* and one row of it may take this many times its part of that. */
    .first_pass_overrun = 12,
    /* A round's seconds for each live cell and generation, until there is a measurement, and the
     * number of those that the guess counts as. */
    .usual_round_seconds = 4e-4,
    .usual_round_trust = 2000,
    /* Cutting more effort than this is no cheaper, since repair then has more to do. */
    .most_effort_cut = 0.75,
    /* A later round may take this long, and twice the row's time so far. */
    .later_round_seconds = 2,

    /* Shares of the time, against 100 for the guided search: of the plain formula where it suits
       the question, */
    .suited_sat_share = 200,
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
    .formula_most_cells = 50000,
    .stepwise_most_cells = 40000,
    .totalizer_most_clauses = 1000000,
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
