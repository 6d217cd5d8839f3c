# Completes podbay and podres from their own help, and otherwise the names of files.
# shellcheck shell=bash
_podbay() {
    local program=$1 word=$2 previous=$3 command=() words="" help
    ((COMP_CWORD > 1)) && [[ ${COMP_WORDS[1]} != -* ]] && command=("${COMP_WORDS[1]}")
    [[ ${command[*]} == manifest ]] && ((COMP_CWORD > 2)) && command+=("${COMP_WORDS[2]}")
    help=$("$program" "${command[@]}" --help 2>/dev/null)
    if [[ $program == *podbay && ($previous == --vehicle || $previous == --map) ]]; then
        words=$("$program" list "${previous#--}s" 2>/dev/null | cut -d ' ' -f 1)
    elif [[ $word == -* ]]; then
        words=$(sed -nE 's/^  (--[-a-z]+).*/\1/p' <<<"$help")
    elif ((COMP_CWORD == 1)); then
        words=$(sed -nE 's/^  ([a-z][-a-z]*).*/\1/p' <<<"$help")
    elif [[ $previous == -* ]]; then
        words=$(grep -F -- "  $previous " <<<"$help" | awk '$2 ~ /\|/ { gsub(/\|/, " ", $2); print $2 }')
    elif ((COMP_CWORD == 2)); then
        words=$("$program" --help | grep "^  $previous " | sed -E 's/^  [^ ]+ //; s/  .*//' |
            tr '| ' '\n' | grep -xE '[a-z]+')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _podbay podbay podres
