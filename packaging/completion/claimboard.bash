# shellcheck shell=bash
# bash completion for claimboard and kubectl-claimboard.

_claimboard_words() {
  local program=${1##*/} previous=$2 sources='--demo --snapshot --kubeconfig --context'
  local common="$sources -n -A -o --kube-version --feature-gates --help --cluster --user --server --certificate-authority"
  common+=' --tls-server-name --insecure-skip-tls-verify --token --client-certificate --client-key'
  common+=' --as --as-group --as-uid --request-timeout'
  case $previous in
    --context) kubectl config get-contexts -o name 2>/dev/null ;;
    --open)
      echo overview queue whatif poolstatus extendedresources settings clusters appearance
      echo resourceclaims resourceclaimtemplates resourceslices podschedulingreadinesses deviceclasses devicetaintrules computedomains
      echo nodes namespaces resourcequotas events gpuclusters resources
      echo deployments statefulsets daemonsets jobs cronjobs pods podgroups
      ;;
    plan) echo nodes drain room ;;
    --like | -l | --driver-version) ;;
    --replicas) echo max ;;
    --scoring) echo spread pack ;;
    --to) echo v1 v1beta2 v1beta1 v1alpha3 scheduling.k8s.io/v1beta1 scheduling.k8s.io/v1alpha3 scheduling.k8s.io/v1alpha2 ;;
    -o)
      case ${COMP_WORDS[1]} in
        devices | usage) echo json csv ;;
        snapshot | convert) echo json yaml ;;
        *) echo json ;;
      esac
      ;;
    --prometheus | --since) ;;
    -n | --kube-version | --feature-gates | --scale | --cordon | --uncordon | --drain | --taint | --add-nodes | --remove) ;;
    --cluster | --user | -s | --server | --tls-server-name | --token | --as | --as-group | --as-uid | --request-timeout) ;;
    *)
      if [[ $program == claimboard ]]; then
        echo "$sources -n --kube-version --feature-gates --open --help --version"
      elif ((COMP_CWORD == 1)); then
        echo whatif why queue plan devices usage snapshot convert lint --help --version
      else
        case ${COMP_WORDS[1]} in
          usage) echo "$common --prometheus --since --idle" ;;
          whatif)
            echo "$common -f --replicas --scoring --no-dry-run"
            echo --scale --cordon --uncordon --drain --taint --add-nodes --remove
            ;;
          plan) echo "$common -f --replicas --scoring --no-dry-run --like -l --driver-version" ;;
          convert) echo -f --to -o --help ;;
          lint) echo "$common -f" ;;
          *) echo "$common" ;;
        esac
      fi
      ;;
  esac
}

_claimboard() {
  local current=$2 previous=$3 word
  COMPREPLY=()
  if [[ $previous =~ ^(-f|--snapshot|--kubeconfig|--certificate-authority|--client-certificate|--client-key)$ ]]; then
    compopt -o default 2>/dev/null
    return 0
  fi
  # Not compgen -W, which would expand whatever a context's name holds.
  while IFS= read -r word; do
    [[ $word == "$current"* ]] && COMPREPLY+=("$(printf %q "$word")")
  done < <(_claimboard_words "$1" "$previous" | if [[ $previous == --context ]]; then cat; else tr ' ' '\n'; fi)
  return 0
}

complete -F _claimboard claimboard kubectl-claimboard
