#include "cluster/scenario/podedits.h"

#include "api/codec/decode.h"
#include "api/codec/encode.h"
#include "api/workloads/workload.h"
#include "api/workloads/workloadkinds.h"
#include "manifest/fieldpath.h"

#include <algorithm>
#include <span>

namespace claimboard::cluster {

namespace {

/// Writes into a pod's `spec` how one decoded spec differs from another, in the ways in which fixes change it.
class PodSpecEditor
{
public:
    PodSpecEditor(Value& spec, const api::PodSpec& before, const api::PodSpec& after)
        : m_spec(spec)
        , m_before(before)
        , m_after(after)
    {
    }

    void write()
    {
        if (m_after.gates.empty())
            m_spec.take("schedulingGates");
        writeSources();
        writeNodeChoice();
        writePodAffinity(false);
        writePodAffinity(true);
        writeSpread();
        for (const char* list : {"initContainers", "containers"}) {
            for (Value& container : itemsAt(m_spec, list))
                writeContainer(container);
        }
    }

private:
    static constexpr std::string_view required = "requiredDuringSchedulingIgnoredDuringExecution";

    static std::span<Value> itemsAt(Value& object, std::string_view key)
    {
        Value* list = object.find(key);
        return list && list->isArray() ? list->editItems() : std::span<Value>();
    }

    static void replaceText(Value& object, std::string_view path, const std::string& text)
    {
        if (Value* field = FieldPath::parse(path).find(object); field && !text.empty())
            *field = text;
    }

    void writeSources()
    {
        for (Value& item : itemsAt(m_spec, "resourceClaims")) {
            const auto entry = std::ranges::find(m_after.claims, item["name"].text(), &api::ClaimEntry::name);
            if (entry == m_after.claims.end())
                continue;
            replaceText(item, "resourceClaimName", entry->claimName);
            replaceText(item, "resourceClaimTemplateName", entry->templateName);
        }
        for (Value& item : itemsAt(m_spec, "volumes")) {
            const auto volume = std::ranges::find(m_after.volumes, item["name"].text(), &api::Volume::name);
            if (volume != m_after.volumes.end() && volume->kind == api::Volume::Kind::Claim)
                replaceText(item, "persistentVolumeClaim.claimName", volume->source);
        }
    }

    void writeNodeChoice()
    {
        if (m_after.nodeSelector != m_before.nodeSelector) {
            m_spec.take("nodeSelector");
            for (const api::Label& label : m_after.nodeSelector)
                m_spec.edit("nodeSelector").set(label.key, label.value);
        }
        if (m_before.nodeAffinity && !m_after.nodeAffinity)
            m_spec.edit("affinity").edit("nodeAffinity").take(required);
        for (std::size_t index = m_before.tolerations.size(); index < m_after.tolerations.size(); ++index) {
            const api::Toleration& added = m_after.tolerations[index];
            m_spec.edit("tolerations")
                .append(Value::object(
                    {{"key", added.key}, {"operator", "Exists"}, {"effect", api::taintEffectName(added.effect)}}));
        }
    }

    void writePodAffinity(bool isAnti)
    {
        // The position of a term among those that the manifest still requires.
        std::size_t position = 0;
        for (std::size_t index = 0; index < std::min(m_before.podAffinity.size(), m_after.podAffinity.size());
             ++index) {
            const api::PodAffinityTerm& term = m_after.podAffinity[index];
            if (term.isAnti != isAnti || !m_before.podAffinity[index].isRequired())
                continue;
            if (term.isRequired()) {
                ++position;
                continue;
            }
            Value& terms = m_spec.edit("affinity").edit(isAnti ? "podAntiAffinity" : "podAffinity");
            const Value preferred =
                Value::object({{"weight", term.weight}, {"podAffinityTerm", terms[required].at(position)}});
            FieldPath::parse(required).child(position).remove(terms);
            terms.edit("preferredDuringSchedulingIgnoredDuringExecution").append(preferred);
        }
    }

    void writeSpread()
    {
        const std::span<Value> items = itemsAt(m_spec, "topologySpreadConstraints");
        for (std::size_t index = 0; index < std::min(items.size(), m_after.spread.size()); ++index) {
            const api::SpreadConstraint& rule = m_after.spread[index];
            items[index].set("maxSkew", rule.maxSkew);
            if (rule.honorsTaints)
                items[index].set("nodeTaintsPolicy", "Honor");
            if (!rule.isRequired) {
                items[index].set("whenUnsatisfiable", "ScheduleAnyway");
                items[index].take("minDomains");
            }
        }
    }

    void writeContainer(Value& container) const
    {
        for (Value& port : itemsAt(container, "ports")) {
            if (m_after.hostPorts != m_before.hostPorts)
                port.take("hostPort");
        }
        const Atom name = container["name"].atom();
        const auto before = std::ranges::find(m_before.containers, name, &api::Container::name);
        const auto after = std::ranges::find(m_after.containers, name, &api::Container::name);
        if (before == m_before.containers.end() || after == m_after.containers.end() || *before == *after)
            return;
        container.edit("resources").set("requests", api::encodeAmounts(after->requests));
        container.edit("resources").set("limits", api::encodeAmounts(after->limits));
    }

    Value& m_spec;
    const api::PodSpec& m_before;
    const api::PodSpec& m_after;
};

/// Two decodings never share a volume's template, a term that becomes preferred moves in its list, and only decoding
/// works out the faults of security.
bool isSamePodSpec(const api::PodSpec* one, const api::PodSpec* other)
{
    const auto comparable = [](api::PodSpec spec) {
        spec.podAffinity.clear();
        spec.securityFaults = {};
        for (api::Volume& volume : spec.volumes.edit())
            volume.claimTemplate.reset();
        return spec;
    };
    return std::ranges::is_permutation(one->podAffinity, other->podAffinity) && comparable(*one) == comparable(*other);
}

std::vector<std::string> podSpecFieldsOf(const Value& manifest, api::GroupKind kind)
{
    const api::WorkloadKind* workload = api::findWorkloadKind(kind);
    if (!workload)
        return {"spec"};
    std::vector<std::string> fields;
    std::ranges::transform(workload->podSets(manifest), std::back_inserter(fields), &api::PodSetSource::specField);
    return fields;
}

} // namespace

Value withPodEdits(Value manifest, const api::Object& edited)
{
    const api::ObjectPtr original = api::decode(manifest, edited.ns);
    const std::vector<const api::PodSpec*> before = api::podSpecsOf(*original);
    const std::vector<const api::PodSpec*> after = api::podSpecsOf(edited);
    const std::vector<std::string> fields = podSpecFieldsOf(manifest, edited.kind);
    if (after.size() != before.size() || after.size() != fields.size())
        return {};
    for (std::size_t index = 0; index < fields.size(); ++index) {
        Value* spec = fields[index].empty() ? nullptr : FieldPath::parse(fields[index]).find(manifest);
        if (spec && !isSamePodSpec(before[index], after[index]))
            PodSpecEditor(*spec, *before[index], *after[index]).write();
    }
    const bool readsBack = std::ranges::equal(api::podSpecsOf(*api::decode(manifest, edited.ns)), after, isSamePodSpec);
    return readsBack ? manifest : Value();
}

} // namespace claimboard::cluster
