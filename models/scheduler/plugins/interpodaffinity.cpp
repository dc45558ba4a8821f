#include "scheduler/plugins/plugins.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

class InterPodAffinity : public Plugin
{
public:
    using Plugin::Plugin;

    bool preFilter(PodInfo& podInfo) override
    {
        if (podInfo.isAboutLoneClaim())
            return false;
        m_state.forEachPodWithAffinity([this](const api::Pod& other, const NodeInfo& node) {
            for (const api::AntiAffinityTerm& term : other.spec.antiAffinity) {
                if (const std::string* value =
                        repels(term, other.ns) ? api::findLabel(node.node().labels, term.topologyKey) : nullptr)
                    m_domains.push_back({{term.topologyKey, *value}, other.ref()});
            }
        });
        return !m_domains.empty();
    }

    std::optional<Reason> doubt(const NodeInfo& node) const override
    {
        for (const RepellingDomain& domain : m_domains) {
            if (std::ranges::count(node.node().labels, domain.label) > 0)
                return Reason{
                    ReasonCode::NotModelled,
                    Phrase(
                        QT_TRANSLATE_NOOP(
                            "Phrase", "The devices fit, but pod %1 has an anti-affinity that may keep this pod away."),
                        domain.pod.key().toString()),
                    {},
                    {domain.pod}};
        }
        return std::nullopt;
    }

private:
    struct RepellingDomain {
        api::Label label;
        api::ObjectRef pod;
    };

    bool repels(const api::AntiAffinityTerm& term, Atom ownNamespace) const
    {
        const bool coversNamespace =
            term.selectsNamespaces ||
            (term.namespaces.empty() ? pod().ns == ownNamespace : std::ranges::count(term.namespaces, pod().ns) > 0);
        return coversNamespace && term.selector.matches(pod().labels);
    }

    std::vector<RepellingDomain> m_domains;
};

} // namespace

PluginInfo interPodAffinityPlugin()
{
    return {.name = "InterPodAffinity", .make = makePlugin<InterPodAffinity>};
}

} // namespace claimboard::engine
