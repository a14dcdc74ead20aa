/* The solver's constants that trade time against quality; solver/tuning.c says how. Sizes that
 * belong to one method, such as the radius of a window, stay beside its code. */
#ifndef RETROLIFE_SOLVER_TUNING_H
#define RETROLIFE_SOLVER_TUNING_H

typedef struct {
    int prior_soups;
    float prior_density;
    float prior_power;

    int rule_penalty;
    int settled_age;

    float first_reinforcement;
    float last_reinforcement;
    float belief_clamp;
    float belief_noise;
    float belief_sure;
    int belief_refresh;
    int belief_reach;
    int belief_small_side;

    int sweeps;
    int sweeps_oldest;
    int sweeps_rough;
    int sweeps_survey;
    int empty_space_radius;
    float quiet_bias;
    float crowded_quiet_bias;
    float crowded_density;
    float hint_bias;
    float older_pin_bias;

    int repair_decisions;
    int wide_repair_every;
    int wide_repair_decisions;

    int rework_tries;
    int rough_tries;
    int rework_radius;
    int rework_sweeps;
    int rework_ages;
    float rework_jitter;
    int reopen_radius;
    float seed_jitter;
    float stuck_jitter;

    int tiled_cells;
    int tile_side;
    int tile_overlap;
    int spot_radius;
    int spot_reach;
    int spot_tries;
    int spot_rework_tries;
    int spot_patience;
    int hopeless_spacing;
    int anneal_tile_side;
    int tidy_most_work;

    int hint_rounds;
    int mend_radius;
    int mend_cones;
    int deepen_rounds;
    double deepen_share;
    double deepen_orphan_share;

    double closest_share;
    double closest_share_in_batch;
    double closest_most_seconds;
    int hopeless_misses;
    int most_lifts;
    int lift_rounds;
    double lift_share;
    int anneal_flips;
    int anneal_flips_a_cell;
    float anneal_chance;
    int guided_anneal_flips;
    int guided_anneal_miss_cost;
    float guided_anneal_chance;

    int closest_rounds;
    int longest_single_period;
    int small_pattern;
    int tidy_patience;
    int thinning_patience;
    float thinning_bias;
    int deep_delta;
    int deep_restart_rounds;
    int climb_room;
    int climb_age;

    int longest_period;
    int largest_island;

    int first_pass_rounds;
    int attempt_doublings;
    int most_percent_cut;
    int exact_row_worth;
    double first_pass_share;
    double most_overrun;
    double ample_overrun;
    double overrun_gain;
    double attempt_seconds;

    int suited_sat_share;
    int loose_sat_share;
    int proof_sat_share;
    int provable_depth;
    int other_sat_share;
    int decision_cost;
    int repair_cost;
    int round_cost;
    int rounds_before_sat;
    int short_round_cost;
    int turn_decisions;
    int longest_turn;
    int most_threads;

    int tiny_cells;
    int provable_cells;
    int tight_provable_cells;
    float tight_share;
    int pin_check_cells;
    int stepwise_most_cells;
    int frontier_most_states;
    int most_blocked_cells;

    int proof_decisions;
    int whole_decisions;
    int conflict_decisions;
    int orphan_decisions;

    int needed_walk_steps;
    int needed_walk_restarts;
    float needed_walk_chance;
} Tuning;

extern const Tuning TUNING;

#endif
