#include "views/overview/attention.h"

#include "api/ownership.h"
#include "base/text.h"
#include "diagnosis/engine.h"
#include "diagnosis/suspects.h"
#include "views/cells/wording.h"
#include "views/kinds/kindtable.h"
#include "views/preview/answer.h"

#include <algorithm>

namespace claimboard::views {

namespace {

struct AttentionText {
    Q_DECLARE_TR_FUNCTIONS(Attention)
};

/// Pods that share one diagnosis.
struct LikePods {
    const api::Pod* first = nullptr;
    int others = 0;
};

std::vector<LikePods> groupedSuspects(const api::Snapshot& snapshot)
{
    std::vector<LikePods> groups;
    std::map<std::tuple<Atom, std::string, std::string>, std::size_t> positions;
    for (const api::Pod* pod : engine::suspectPods(snapshot)) {
        std::size_t position = groups.size();
        if (!pod->isBound() && pod->refusal && pod->controller())
            position = positions.try_emplace({pod->ns, pod->controller()->name, pod->refusal->message}, position)
                           .first->second;
        if (position == groups.size())
            groups.push_back({pod});
        else
            ++groups[position].others;
    }
    return groups;
}

/// The pod's own page shows the full diagnosis.
QString abridged(QString text)
{
    constexpr qsizetype longest = 155;
    if (text.size() > longest)
        text = splitOffSentence(text).first;
    if (text.size() <= longest)
        return text;
    return text.left(std::max(text.lastIndexOf(u' ', longest), longest / 2)) + u'…';
}

std::optional<Concern> concernAbout(const api::Pod& pod, const engine::WorkloadReport& report)
{
    if (report.verdict == engine::Verdict::Fits) {
        if (!pod.isWaitingForNode())
            return std::nullopt;
        return Concern{pod.ref(), Cell::chip(AttentionText::tr("Pending"), Tone::Neutral),
                       AttentionText::tr("It fits, and the scheduler has yet to place it.")};
    }
    const engine::Reason& cause = report.reasons.front();
    Cell label = Cell::chip(AttentionText::tr("Stuck"), Tone::Warning);
    if (cause.code == engine::ReasonCode::SchedulingGated || cause.code == engine::ReasonCode::BindingConditionsPending)
        label = Cell::chip(engine::shortLabel(cause.code).toString(), Tone::Neutral);
    else if (report.verdict == engine::Verdict::Unknown)
        label = Cell::chip(AttentionText::tr("Pending"), Tone::Warning);
    return Concern{pod.ref(), label, abridged(cause.message.toString())};
}

Cell findingChip(engine::FindingCode code)
{
    Tone tone = code <= engine::FindingCode::DeviceUnhealthy ? Tone::Danger : Tone::Warning;
    if (code >= engine::FindingCode::DeviceUnpublished)
        tone = Tone::Neutral;
    return Cell::chip(engine::shortLabel(code).toString(), tone);
}

} // namespace

Concerns stuckPods(const api::SnapshotPtr& snapshot, std::size_t most, const std::stop_token& stop)
{
    Concerns concerns;
    for (const LikePods& pods : groupedSuspects(*snapshot)) {
        if (concerns.items.size() == most || stop.stop_requested()) {
            // One that is on a node may only be starting.
            concerns.unlisted += pods.first->isBound() ? 0 : 1;
            continue;
        }
        const auto report = engine::diagnose(snapshot, pods.first->ref(), {.now = currentTime(), .stop = stop});
        std::optional<Concern> concern = report ? concernAbout(*pods.first, *report) : std::nullopt;
        if (!concern)
            continue;
        if (pods.others > 0) {
            concern->text +=
                u' ' + AttentionText::tr("%n more pod(s) of %1 (waits|wait) too.", nullptr, pods.others)
                           .arg(toQString(api::workloadOf(*pods.first, *snapshot).value_or(pods.first->ref()).name));
        }
        concerns.items.push_back(*std::move(concern));
    }
    return concerns;
}

Concerns findingsOf(const engine::Inventory& inventory, std::size_t most)
{
    Concerns concerns;
    for (const engine::Finding& finding : inventory.findings) {
        if (concerns.items.size() < most)
            concerns.items.push_back({finding.subject, findingChip(finding.code), finding.message.toString()});
        else
            ++concerns.unlisted;
    }
    return concerns;
}

std::vector<Concern> byUrgency(const Concerns& pods, const Concerns& findings)
{
    std::vector<Concern> all = pods.items;
    all.insert(all.end(), findings.items.begin(), findings.items.end());
    std::ranges::stable_sort(all, std::greater(), [](const Concern& concern) { return concern.label.tone; });
    return all;
}

CardContent findingsAbout(const engine::Inventory& inventory, const api::ObjectRef& object)
{
    CardContent card;
    for (const engine::Finding& finding : inventory.findings) {
        const bool isSubject = finding.subject == object;
        if (!isSubject && std::ranges::count(finding.related, object) == 0)
            continue;
        // The diagnosis card on the same page already reports this finding.
        if (finding.code == engine::FindingCode::DeviceUnhealthy)
            continue;
        QStringList lines{finding.message.toString()};
        for (const Phrase& detail : finding.details)
            lines.append(detail.toString());
        if (finding.since != 0)
            lines.append(AttentionText::tr("This has lasted for %1.").arg(durationText(currentTime() - finding.since)));
        const auto linkTo = [](const api::ObjectRef& ref) {
            return Cell::link(ref, AttentionText::tr("%1 %2").arg(kindName(ref.kind), toQString(ref.name)));
        };
        if (!isSubject)
            lines.prepend(AttentionText::tr("About %1:").arg(linkTo(finding.subject).text));
        const Cell other = !isSubject                ? linkTo(finding.subject)
                           : finding.related.empty() ? Cell()
                                                     : linkTo(finding.related.front());
        card.title = AttentionText::tr("Needs attention");
        card.rows.push_back({findingChip(finding.code), Cell::plain(lines.join(u'\n')), other});
    }
    return card;
}

} // namespace claimboard::views
