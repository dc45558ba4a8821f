# shellcheck shell=bash
# bash completion for claimboard and kubectl-claimboard. app/completion describes what they answer.

_claimboard() {
  local line=${COMP_LINE:0:COMP_POINT} words answer word typed
  # COMP_WORDS is also split at = and :, which flags and the names of contexts have. Backslashes are to be read.
  # shellcheck disable=SC2162
  read -a words <<<"${line}x"
  words[-1]=${words[-1]%x}
  words=("${words[@]/#\~\//$HOME/}")
  mapfile -t answer < <("${words[0]}" __complete "${words[@]:1}" 2>/dev/null)
  COMPREPLY=()
  ((${#answer[@]})) || return 0
  case ${answer[-1]} in
    :0) compopt -o default 2>/dev/null ;;
    :6) compopt -o nospace 2>/dev/null ;;
  esac
  unset 'answer[-1]'

  typed=${words[-1]}
  [[ $typed != -*=* ]] || typed=${typed#*=}
  # bash replaces only what follows the last = or :.
  [[ $typed == *[=:]* && $2 != *[=:]* ]] || typed=
  for word in "${answer[@]%%$'\t'*}"; do
    printf -v word %q "${word#"${typed%"${typed##*[=:]}"}"}"
    COMPREPLY+=("$word")
  done
}

complete -F _claimboard claimboard kubectl-claimboard
