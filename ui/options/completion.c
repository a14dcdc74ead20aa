#include "ui/options/completion.h"

#include <string.h>

/* Bash splits --edges=torus into three words. */
static const char HEAD[] = "# Bash completion for retrolife, written by retrolife --completion.\n"
                           "\n"
                           "_retrolife() {\n"
                           "    local word=$2 before=$3 commands options choices='' choice list\n"
                           "    if [[ $before == = ]]; then\n"
                           "        before=${COMP_WORDS[COMP_CWORD - 2]}\n"
                           "    fi\n";

/* If nothing is offered, -o default makes bash complete a file's name. The first word may be a
 * command or a file, so there the two are offered together. */
static const char TAIL[] = "    *)\n"
                           "        if [[ $word == -* ]]; then\n"
                           "            choices=$options\n"
                           "        elif ((COMP_CWORD == 1)); then\n"
                           "            choices=$commands\n"
                           "        fi\n"
                           "        compopt -o default\n"
                           "        ;;\n"
                           "    esac\n"
                           "    COMPREPLY=()\n"
                           "    read -ra list <<<\"$choices\"\n"
                           "    for choice in \"${list[@]}\"; do\n"
                           "        printf -v choice %q \"$choice\"\n"
                           "        [[ $choice != \"$word\"* ]] || COMPREPLY+=(\"$choice\")\n"
                           "    done\n"
                           "    if [[ $choices == \"$commands\" ]] && ((${#COMPREPLY[@]})); then\n"
                           "        mapfile -t list < <(compgen -f -- \"$word\")\n"
                           "        COMPREPLY+=(\"${list[@]}\")\n"
                           "        compopt -o filenames\n"
                           "    fi\n"
                           "}\n"
                           "\n"
                           "complete -F _retrolife retrolife\n";

static void print_options(FILE *stream, const char *pattern, Commands command) {
    fprintf(stream, "    %s) options='", pattern);
    for (const OptionSpec *spec = OPTIONS; spec < OPTIONS + OPTION_END; spec++)
        if (spec->commands & command)
            fprintf(stream, " %s", spec->name);
    fputs("' ;;\n", stream);
}

/* --delta has two rows, and needs one case. */
static bool repeats_a_name(const OptionSpec *spec) {
    return spec[-1].name && strcmp(spec[-1].name, spec->name) == 0;
}

static void print_values(FILE *stream, const OptionSpec *spec) {
    fprintf(stream, "    %s%s%s) ", spec->name, spec->also ? " | " : "",
            spec->also ? spec->also : "");
    if (spec->file)
        fputs("compopt -o default ", stream);
    else if (spec->choices)
        fprintf(stream, "choices='%s' ", spec->choices);
    fputs(";;\n", stream);
}

void completion_print(FILE *stream, const NamedCommand *commands, size_t count) {
    fprintf(stream, "%s    commands='", HEAD);
    for (size_t i = 0; i < count; i++)
        fprintf(stream, " %s", commands[i].name);
    fputs("'\n    case ${COMP_WORDS[1]} in\n", stream);
    for (size_t i = 1; i < count; i++)
        print_options(stream, commands[i].name, commands[i].bit);
    print_options(stream, "*", commands[0].bit);
    fputs("    esac\n    case $before in\n", stream);
    for (const OptionSpec *spec = OPTIONS; spec < OPTIONS + OPTION_END; spec++)
        if (spec->value && !repeats_a_name(spec))
            print_values(stream, spec);
    fputs(TAIL, stream);
}
