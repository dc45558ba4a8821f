#compdef claimboard kubectl-claimboard
# app/completion describes what the programs answer.

local -a typed=("${(@Q)words[1,CURRENT-1]}" "${(Q)PREFIX}") answer
typed=("${(@)typed/#\~\//$HOME/}")
answer=("${(@f)$("$typed[1]" __complete "${(@)typed[2,-1]}" 2>/dev/null)}")
local directive=$answer[-1]
answer[-1]=()
answer=("${(@)answer//:/\\:}")
answer=("${(@)answer/$'\t'/:}")

compset -P 1 '-*='
case $directive in
  :0) _files ;;
  :6) _describe word answer -S '' ;;
  *) _describe word answer ;;
esac
