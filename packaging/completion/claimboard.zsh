#compdef claimboard kubectl-claimboard

_claimboard_contexts() {
  compadd -- ${(f)"$(kubectl config get-contexts -o name 2>/dev/null)"}
}

local -a sources=(
  '--demo[use the demo cluster]'
  '*--snapshot[read a saved cluster]:file:_files'
  '--kubeconfig[use this kubeconfig]:file:_files'
  '--context[use this context]:context:_claimboard_contexts'
)

if [[ $service == claimboard ]]; then
  local -a routes=(
    overview queue whatif poolstatus extendedresources settings clusters appearance
    resourceclaims resourceclaimtemplates resourceslices podschedulingreadinesses deviceclasses devicetaintrules computedomains
    nodes namespaces resourcequotas events gpuclusters resources
    deployments statefulsets daemonsets jobs cronjobs pods podgroups
  )
  _arguments $sources "--open[start on a page]:route:($routes)" '-n[namespace]:namespace: ' \
    '--kube-version[the release of a snapshot or the demo]:release: ' \
    '--feature-gates[the gates that a snapshot does not show]:gates: '
  return
fi

if (( CURRENT == 2 )); then
  local -a subcommands=(
    'whatif:say where workloads would fit'
    'why:say why a pod or claim is stuck'
    'queue:list what waits, in order'
    'devices:list the devices'
    'plan:find nodes to add, waves of a drain or pods to move'
    'usage:compare held with used GPU-hours'
    'snapshot:print the cluster as a List'
    'convert:move manifests to another API version'
    'lint:report the faults of manifests'
  )
  _describe command subcommands
  return
fi

local files='*-f[read manifests]:file:_files' json='-o[output format]:format:(json)'
local manifests='-o[output format]:format:(json yaml)'
local -a common=($sources '(-A)-n[namespace]:namespace: ' '(-n)-A[all namespaces]'
  '--kube-version[answer as this release would]:release: '
  '--feature-gates[the gates that a dump does not show]:gates: '
  '--cluster[use this cluster of the kubeconfig]:cluster: '
  '--user[use this user of the kubeconfig]:user: '
  '(-s --server)'{-s,--server}'[the address of the API server]:url: '
  '--certificate-authority[trust this authority]:file:_files'
  '--tls-server-name[the name that the certificate must have]:name: '
  '--insecure-skip-tls-verify[do not verify the certificate]'
  '--token[sign in with this token]:token: '
  '--client-certificate[sign in with this certificate]:file:_files'
  '--client-key[the key of the client certificate]:file:_files'
  '--as[act as this user]:user: '
  '*--as-group[act as a member of this group]:group: '
  '--as-uid[act with this UID]:uid: '
  '--request-timeout[the most that one request may take]:duration: ')
shift words
(( CURRENT-- ))
case $words[1] in
  whatif) _arguments $common $files $json \
    '--replicas[place this many copies]:count:(max)' \
    '*--cordon[suppose that a node is cordoned]:node: ' \
    '--scoring[how the scheduler ranks nodes]:scoring:(spread pack)' \
    '--no-dry-run[ask a live server for nothing but lists]' \
    '*--scale[suppose that a workload is scaled]:kind/name=count: ' \
    '*--uncordon[suppose that a node is uncordoned]:node: ' \
    '*--drain[suppose that a node is drained]:node: ' \
    '*--taint[suppose that a device is tainted]:driver/pool/device: ' \
    '*--add-nodes[suppose more nodes like one]:node=count: ' \
    '*--remove[suppose that an object is gone]:kind/name: ' ;;
  devices) _arguments $common '-o[output format]:format:(json csv)' ;;
  queue) _arguments $common $json ;;
  plan) _arguments $common $files $json '1:plan:(nodes drain room)' '*:name: ' \
    '--replicas[place this many copies]:count: ' \
    '--scoring[how the scheduler ranks nodes]:scoring:(spread pack)' \
    '--no-dry-run[ask a live server for nothing but lists]' \
    '*--like[add only nodes like this one]:node: ' \
    '-l[the nodes with these labels]:selector: ' \
    '--driver-version[the nodes whose driver has this version]:version: ' ;;
  usage) _arguments $common '-o[output format]:format:(json csv)' '--idle[list only idle devices]' \
    '--prometheus[where the GPU metrics are]:address: ' '--since[how far back to count]:period: ' ;;
  snapshot) _arguments $common $manifests ;;
  convert) _arguments $files $manifests '--to[API version]:version:(v1 v1beta2 v1beta1 v1alpha3 scheduling.k8s.io/v1beta1 scheduling.k8s.io/v1alpha3 scheduling.k8s.io/v1alpha2)' ;;
  lint) _arguments $common $files $json ;;
  *) _arguments $common $json '*:object: ' ;;
esac
