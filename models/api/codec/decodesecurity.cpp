#include "api/codec/decoders.h"

#include <algorithm>
#include <initializer_list>

namespace claimboard::api::decoding {

namespace {

bool isAnyOf(std::string_view text, std::initializer_list<std::string_view> texts)
{
    return std::ranges::find(texts, text) != texts.end();
}

bool isSafeSysctl(const Value& sysctl)
{
    return isAnyOf(sysctl["name"].text(),
                   {"kernel.shm_rmid_forced", "net.ipv4.ip_local_port_range", "net.ipv4.ip_local_reserved_ports",
                    "net.ipv4.ip_unprivileged_port_start", "net.ipv4.ping_group_range", "net.ipv4.tcp_fin_timeout",
                    "net.ipv4.tcp_keepalive_intvl", "net.ipv4.tcp_keepalive_probes", "net.ipv4.tcp_keepalive_time",
                    "net.ipv4.tcp_rmem", "net.ipv4.tcp_syncookies", "net.ipv4.tcp_wmem"});
}

bool isBaselineCapability(const Value& capability)
{
    return isAnyOf(capability.text(), {"AUDIT_WRITE", "CHOWN", "DAC_OVERRIDE", "FOWNER", "FSETID", "KILL", "MKNOD",
                                       "NET_BIND_SERVICE", "SETFCAP", "SETGID", "SETPCAP", "SETUID", "SYS_CHROOT"});
}

bool liftsAppArmor(const Value::Member& annotation)
{
    const std::string_view profile = annotation.value.text();
    return annotation.key.starts_with("container.apparmor.security.beta.kubernetes.io/") &&
           !isAnyOf(profile, {"", "runtime/default"}) && !profile.starts_with("localhost/");
}

bool namesHost(const Value& action)
{
    return !action["httpGet"]["host"].text().empty() || !action["tcpSocket"]["host"].text().empty();
}

/// Of the fields that a pod's and a container's security context both have.
SecurityFaults faultsOfContext(const Value& context)
{
    SecurityFaults faults;
    if (context.members().empty())
        return faults;
    const Value& seLinux = context["seLinuxOptions"];
    faults.setFlag(SecurityFault::HostProcess, context["windowsOptions"]["hostProcess"].toBool());
    faults.setFlag(SecurityFault::AppArmor, context["appArmorProfile"]["type"].text() == "Unconfined");
    faults.setFlag(SecurityFault::UnconfinedSeccomp, context["seccompProfile"]["type"].text() == "Unconfined");
    faults.setFlag(SecurityFault::SeLinux,
                   !seLinux["user"].text().empty() || !seLinux["role"].text().empty() ||
                       !isAnyOf(seLinux["type"].text(),
                                {"", "container_t", "container_init_t", "container_kvm_t", "container_engine_t"}));
    faults.setFlag(SecurityFault::RunAsNonRoot, !context["runAsNonRoot"].toBool(true));
    faults.setFlag(SecurityFault::RunAsUser, context["runAsUser"].toInt(1) == 0);
    return faults;
}

SecurityFaults faultsOfContainer(const Value& container, const Value& podContext)
{
    const Value& context = container["securityContext"];
    const Value::Array& added = context["capabilities"]["add"].items();
    const auto inherited = [&](std::string_view field) -> const Value& {
        return context[field].isNull() ? podContext[field] : context[field];
    };

    SecurityFaults faults;
    faults.setFlag(SecurityFault::Privileged, context["privileged"].toBool());
    faults.setFlag(SecurityFault::AddedCapabilities, !std::ranges::all_of(added, isBaselineCapability));
    faults.setFlag(SecurityFault::ProcMount, !isAnyOf(context["procMount"].text(), {"", "Default"}));
    faults.setFlag(SecurityFault::HostPorts, std::ranges::any_of(container["ports"].items(), [](const Value& port) {
                       return port["hostPort"].toInt() != 0;
                   }));
    faults.setFlag(SecurityFault::ProbeHosts, std::ranges::any_of(container.members(), [](const Value::Member& field) {
                       return field.key == "lifecycle"
                                  ? std::ranges::any_of(field.value.members(), namesHost, &Value::Member::value)
                                  : field.key.ends_with("Probe") && namesHost(field.value);
                   }));
    faults.setFlag(SecurityFault::PrivilegeEscalation, context["allowPrivilegeEscalation"].toBool(true));
    faults.setFlag(SecurityFault::RunAsNonRoot, !inherited("runAsNonRoot").toBool());
    faults.setFlag(SecurityFault::MissingSeccomp, inherited("seccompProfile")["type"].text().empty());
    faults.setFlag(SecurityFault::KeptCapabilities,
                   std::ranges::count(context["capabilities"]["drop"].items(), "ALL", &Value::text) == 0 ||
                       std::ranges::count(added, "NET_BIND_SERVICE", &Value::text) != std::ssize(added));
    return faults | faultsOfContext(context);
}

} // namespace

SecurityFaults decodeSecurityFaults(const Value& pod)
{
    const Value& spec = pod["spec"];
    const Value& context = spec["securityContext"];
    SecurityFaults faults = faultsOfContext(context);
    const auto note = [&](SecurityFault fault, bool applies) {
        faults.setFlag(fault, applies || faults.testFlag(fault));
    };
    note(SecurityFault::HostNamespaces,
         spec["hostNetwork"].toBool() || spec["hostPID"].toBool() || spec["hostIPC"].toBool());
    note(SecurityFault::Sysctls, !std::ranges::all_of(context["sysctls"].items(), isSafeSysctl));
    note(SecurityFault::AppArmor, std::ranges::any_of(pod["metadata"]["annotations"].members(), liftsAppArmor));
    for (const Value& volume : spec["volumes"].items()) {
        note(SecurityFault::HostPath, volume.contains("hostPath"));
        note(SecurityFault::VolumeTypes, !std::ranges::all_of(volume.members(), [](const Value::Member& field) {
                 return isAnyOf(field.key, {"name", "configMap", "csi", "downwardAPI", "emptyDir", "ephemeral", "image",
                                            "persistentVolumeClaim", "projected", "secret"});
             }));
    }
    for (const char* list : {"initContainers", "containers"}) {
        for (const Value& container : spec[list].items())
            faults |= faultsOfContainer(container, context);
    }
    if (spec["os"]["name"].text() == "windows") {
        for (const SecurityFault ofLinux :
             {SecurityFault::PrivilegeEscalation, SecurityFault::MissingSeccomp, SecurityFault::KeptCapabilities})
            faults.setFlag(ofLinux, false);
    }
    return faults;
}

} // namespace claimboard::api::decoding
