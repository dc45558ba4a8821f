#include "simulation/admission/admissionplugins.h"

#include "scheduler/wording.h"

namespace claimboard::engine {

std::optional<Reason> checkPodSecurity(const api::Pod& pod, const api::Snapshot& snapshot)
{
    static const Atom enforce("pod-security.kubernetes.io/enforce");
    static const Atom enforceVersion("pod-security.kubernetes.io/enforce-version");
    const api::ObjectPtr ns = snapshot.find({api::kind::Namespace, {}, pod.ns.string()});
    const std::string* level = ns ? api::findLabel(ns->labels, enforce) : nullptr;
    if (!level || *level == "privileged")
        return std::nullopt;

    const std::string* version = api::findLabel(ns->labels, enforceVersion);
    const std::optional<api::Release> pinned = version ? api::Release::parse(*version) : std::nullopt;
    const int minor = std::min(pinned.value_or(snapshot.release()).minorVersion(), snapshot.release().minorVersion());
    std::vector<std::string> fields;
    for (const api::SecurityCheck& check : api::securityChecks()) {
        // A level that is misspelt counts as the strictest.
        if (pod.spec.securityFaults.testFlag(check.fault) && minor >= check.firstMinor &&
            (!check.isOnlyRestricted || *level != "baseline"))
            fields.emplace_back(check.fields);
    }
    if (fields.empty())
        return std::nullopt;
    return Reason{ReasonCode::AdmissionRefused,
                  Phrase(QT_TRANSLATE_NOOP(
                             "Phrase", "Namespace %1 enforces the Pod Security level %2, which the pod breaks in %3."),
                         pod.ns, *level, listOf(fields)),
                  {},
                  {ns->ref()}};
}

} // namespace claimboard::engine
