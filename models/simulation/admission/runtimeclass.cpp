#include "simulation/admission/admissionplugins.h"

#include "scheduler/visibility.h"

#include <algorithm>

namespace claimboard::engine {

std::optional<Reason> applyRuntimeClass(api::Pod& pod, const api::Snapshot& snapshot)
{
    api::PodSpec& spec = pod.spec;
    const api::ObjectRef ref{api::kind::RuntimeClass, {}, spec.runtimeClass.string()};
    const auto refuse = [&](Phrase message) {
        return Reason{ReasonCode::AdmissionRefused, std::move(message), {}, {ref}};
    };
    if (ref.name.empty())
        return std::nullopt;
    const auto* found = snapshot.find<api::RuntimeClass>({}, ref.name);
    if (!found)
        return snapshot.mayLack(ref.kind)
                   ? notVisible(snapshot, ref.kind)
                   : refuse(Phrase(QT_TRANSLATE_NOOP("Phrase", "The pod names RuntimeClass %1, which does not exist."),
                                   ref.name));

    if (!spec.overhead.empty() && spec.overhead != found->overhead)
        return refuse(Phrase(
            QT_TRANSLATE_NOOP("Phrase", "The pod sets an overhead other than that of RuntimeClass %1."), ref.name));
    spec.overhead = found->overhead;
    for (const api::Label& label : found->nodeSelector) {
        const std::string* own = api::findLabel(spec.nodeSelector, label.key);
        if (own && *own != label.value)
            return refuse(Phrase(
                QT_TRANSLATE_NOOP("Phrase", "The pod selects nodes with %1=%2, and RuntimeClass %3 those with %1=%4."),
                label.key, *own, ref.name, label.value));
        if (!own)
            spec.nodeSelector.push_back(label);
    }
    std::ranges::copy(found->tolerations, std::back_inserter(spec.tolerations));
    return std::nullopt;
}

} // namespace claimboard::engine
