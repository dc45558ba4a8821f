#include "api/core/podsecurity.h"

namespace claimboard::api {

std::span<const SecurityCheck> securityChecks()
{
    using enum SecurityFault;
    static constexpr SecurityCheck checks[]{
        {HostProcess, false, 0, "hostProcess"},
        {HostNamespaces, false, 0, "hostNetwork, hostPID, hostIPC"},
        {Privileged, false, 0, "privileged"},
        {AddedCapabilities, false, 0, "capabilities.add"},
        {HostPath, false, 0, "hostPath"},
        {HostPorts, false, 0, "hostPort"},
        {ProbeHosts, false, 34, "httpGet.host, tcpSocket.host"},
        {AppArmor, false, 0, "appArmorProfile"},
        {SeLinux, false, 0, "seLinuxOptions"},
        {ProcMount, false, 0, "procMount"},
        {UnconfinedSeccomp, false, 0, "seccompProfile"},
        {Sysctls, false, 0, "sysctls"},
        {VolumeTypes, true, 0, "volumes"},
        {PrivilegeEscalation, true, 8, "allowPrivilegeEscalation"},
        {RunAsNonRoot, true, 0, "runAsNonRoot"},
        {RunAsUser, true, 23, "runAsUser"},
        {MissingSeccomp, true, 19, "seccompProfile"},
        {KeptCapabilities, true, 22, "capabilities.drop"},
    };
    return checks;
}

} // namespace claimboard::api
