#include "api/workloads/podsettraits.h"

#include "base/text.h"

#include <QCryptographicHash>

namespace claimboard::api {

namespace {

/// The operators' own hash, so that a new pod joins the group that is there.
std::string groupKeyOf(const std::string& name)
{
    return QCryptographicHash::hash(QByteArray::fromStdString(name), QCryptographicHash::Sha1).toHex().toStdString();
}

} // namespace

std::string PodSetTraits::valueAt(const IndexLabel& label, std::int64_t position, Atom ns) const
{
    const std::int64_t group = groupSize > 0 ? position / groupSize : 0;
    const std::int64_t member = (label.first + position - group * groupSize) / label.subgroupSize;
    switch (label.of) {
    case IndexLabel::Of::Group:
        return label.prefix + std::to_string(label.first + group);
    case IndexLabel::Of::Member:
        return std::to_string(member);
    case IndexLabel::Of::GroupKey:
        return groupKeyOf(concat(ns, "/", label.prefix, std::to_string(group)));
    case IndexLabel::Of::SubgroupKey:
        break;
    }
    return groupKeyOf(concat(label.prefix, std::to_string(group), "/", std::to_string(member)));
}

void PodSetTraits::label(Labels& labels, std::int64_t position, Atom ns, std::int32_t priority) const
{
    for (const IndexLabel& one : indexLabels)
        setLabel(labels, one.key, valueAt(one, position, ns));
    if (priorityLabel.isEmpty())
        return;
    std::string value = std::to_string(priority);
    if (priority < 0)
        value.front() = 'n'; // A label's value cannot begin with a dash.
    setLabel(labels, priorityLabel, std::move(value));
}

std::vector<PodAffinityTerm> PodSetTraits::exclusionTerms(const Labels& labels) const
{
    using enum Requirement::Operator;
    std::vector<PodAffinityTerm> terms;
    for (const ExclusiveTopology& one : exclusive) {
        const LabelSelector everything = LabelSelector::ofLabels({});
        PodAffinityTerm joins{.selector = everything,
                              .topologyKey = one.topologyKey,
                              .namespaceSelector = one.spansNamespaces ? everything : LabelSelector()};
        PodAffinityTerm avoids = joins;
        requireLabelsOf(joins.selector, {one.label}, labels);
        avoids.isAnti = true;
        avoids.selector.require({one.label, Exists});
        requireLabelsOf(avoids.selector, {one.label}, labels, NotIn);
        requireLabelsOf(avoids.selector, {priorityLabel}, labels);
        terms.insert(terms.end(), {joins, avoids});
    }
    return terms;
}

} // namespace claimboard::api
