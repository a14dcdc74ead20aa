/* The windows that one run of belief propagation updates, and where their messages go. The memory
 * is kept from run to run. */
#ifndef RETROLIFE_SOLVER_BELIEF_SITES_H
#define RETROLIFE_SOLVER_BELIEF_SITES_H

#include "solver/belief/belief_task.h"
#include "solver/belief/mirror.h"

/* A window that holds a free cell. Log odds are in the kernel's units. */
typedef struct {
    Window window;
    Cell cell; /* its centre */
    int word;  /* with `bit`, the place of that cell, or the nearest cell, in the parent's Board */
    uint8_t bit;
    bool free;
    bool mirrored;  /* another window represents its orbit, so it is never updated */
    int relays_end; /* its relays follow those of the site before */
    int bias;       /* log odds from the task's biases */
    int lean;       /* the bias with reinforcement and noise, in this sweep */
    int log_odds;   /* of the centre, as last computed */
} Site;

/* A message that a site sends, which is also passed on in another orientation. */
typedef struct {
    Direction direction;
    const MessageTurn *turn;
    const LogWeight *from;
    Inbox *to;
} Relay;

typedef struct {
    Site *items;    /* row by row */
    Inbox *inboxes; /* one for each site, within inbox_memory */
    Relay *relays;
    size_t count, capacity, relay_count, relay_capacity;
    Space space;
    Box grid;    /* the centres of all windows that can hold a cell of the parent */
    int *places; /* by place in the grid: a site's index, or -1 */
    void *inbox_memory;
    void *weight_memory; /* for the sites that have weights of their own */
    size_t place_capacity, inbox_capacity, weight_capacity;
    MessageTurn turns[SIDE_COUNT][8];
    uint16_t message_cells[SIDE_COUNT][MESSAGE_STATES];
    LogWeight unheard[MESSAGE_STATES]; /* takes the messages to absent neighbours */
} Sites;

/* `sites` must be zeroed first. */
void sites_init(Sites *sites);
void sites_free(Sites *sites);
void sites_build(Sites *sites, const BeliefTask *task, const Board *parent);

/* Sends the site's messages onward. Returns the log odds that its centre is alive. */
static inline int sites_update(const Sites *sites, Kernel kernel, const Site *site,
                               Direction direction) {
    int log_odds = kernel.update(&site->window, direction, site->lean);
    for (int k = site > sites->items && sites->relay_count ? site[-1].relays_end : 0;
         k < site->relays_end; k++)
        if (sites->relays[k].direction == direction)
            mirror_pass_on(sites->relays[k].turn, sites->relays[k].from, sites->relays[k].to);
    return log_odds;
}

static inline int in_log_units(float log_odds) {
    return (int)(log_odds * LOG_ONE);
}

#endif
