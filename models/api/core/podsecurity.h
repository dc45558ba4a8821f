#pragma once

#include <QFlags>

#include <span>
#include <string_view>

namespace claimboard::api {

/// A rule of the Pod Security Standards that a pod breaks.
enum class SecurityFault {
    HostProcess = 1 << 0,
    HostNamespaces = 1 << 1,
    Privileged = 1 << 2,
    AddedCapabilities = 1 << 3,
    HostPath = 1 << 4,
    HostPorts = 1 << 5,
    ProbeHosts = 1 << 6,
    AppArmor = 1 << 7,
    SeLinux = 1 << 8,
    ProcMount = 1 << 9,
    UnconfinedSeccomp = 1 << 10,
    Sysctls = 1 << 11,
    VolumeTypes = 1 << 12,
    PrivilegeEscalation = 1 << 13,
    RunAsNonRoot = 1 << 14,
    RunAsUser = 1 << 15,
    MissingSeccomp = 1 << 16,
    KeptCapabilities = 1 << 17,
};
using SecurityFaults = QFlags<SecurityFault>;

struct SecurityCheck {
    SecurityFault fault;
    bool isOnlyRestricted; ///< Otherwise `baseline` has it too.
    int firstMinor;
    std::string_view fields;
};

std::span<const SecurityCheck> securityChecks();

} // namespace claimboard::api
