#include "ui/slow_motion.h"

#include <math.h>
#include <time.h>

static const double SHARE_OF_TIME = 0.4;
/* In seconds. */
static const double LONGEST = 15;
static const double AFTER_BELIEFS = 0.04;
static const double AFTER_STEP = 0.35;
static const double AFTER_DEAD_END = 0.7;

void slow_motion_begin(Desk *desk, double seconds, const atomic_bool *cancelled) {
    desk->cancelled = cancelled;
    desk->paused = 0;
    desk->most_paused = fmin(SHARE_OF_TIME * seconds, LONGEST);
}

static void pause_for(Desk *desk, double seconds) {
    double began = deadline_clock();
    if (desk->paused >= desk->most_paused)
        return;
    Deadline end = deadline_in(fmin(seconds, desk->most_paused - desk->paused), desk->cancelled);
    while (!deadline_passed(end))
        nanosleep(&(struct timespec){0, 10000000}, NULL);
    desk->paused += deadline_clock() - began;
}

void slow_motion_believed(void *context, const Glimpse *glimpse) {
    Desk *desk = context;
    if (!atomic_load(&desk->map_wanted))
        return;
    Maps *maps = &desk->edit(desk)->maps;
    belief_read(glimpse, &maps->of[glimpse->generation]);
    maps->has[glimpse->generation] = true;
    desk->publish(desk);
    if (glimpse->whole)
        pause_for(desk, AFTER_BELIEFS);
}

void slow_motion_stepped(void *context, const Chain *chain) {
    Desk *desk = context;
    Report *report = desk->edit(desk);
    report->has_chain = true;
    chain_copy(&report->chain, chain);
    report->trail.stuck_at = 0;
    report->trail.slow = desk->paused < desk->most_paused;
    desk->publish(desk);
    pause_for(desk, AFTER_STEP);
}

void slow_motion_stuck(void *context, int generation, const Board *culprit) {
    Desk *desk = context;
    Trail *trail = &desk->edit(desk)->trail;
    trail->retreats++;
    trail->stuck_at = generation;
    board_copy(&trail->culprit, culprit);
    desk->publish(desk);
    pause_for(desk, AFTER_DEAD_END);
}
