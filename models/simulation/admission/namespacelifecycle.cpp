#include "simulation/admission/admissionplugins.h"

#include "api/filesource.h"

#include <algorithm>

namespace claimboard::engine {

std::optional<Reason> checkNamespace(Atom ns, const api::Snapshot& snapshot)
{
    const api::ObjectRef ref{api::kind::Namespace, {}, ns.string()};
    if (const api::ObjectPtr found = snapshot.find(ref)) {
        if (found->deleted == 0)
            return std::nullopt;
        return Reason{ReasonCode::AdmissionRefused,
                      Phrase(QT_TRANSLATE_NOOP("Phrase", "Namespace %1 is being deleted, and takes nothing new."), ns),
                      {},
                      {ref}};
    }
    // Every cluster has `default`, so a snapshot without it does not list them all.
    const auto isThere = [&](const char* name) { return snapshot.find({ref.kind, {}, name}) != nullptr; };
    if (snapshot.mayLack(ref.kind) || !isThere("default") || api::hasAnyIn(snapshot, api::kind::Pod, ns))
        return std::nullopt;
    return Reason{ReasonCode::AdmissionRefused,
                  Phrase(QT_TRANSLATE_NOOP("Phrase", "Namespace %1 does not exist."), ns),
                  {},
                  {ref}};
}

} // namespace claimboard::engine
