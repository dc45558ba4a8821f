#include "views/queue/queuecards.h"

#include "base/text.h"
#include "report/waitingtext.h"
#include "views/cells/wording.h"
#include "views/kinds/kindtable.h"

#include <algorithm>

namespace claimboard::views {

namespace {

struct QueueText {
    Q_DECLARE_TR_FUNCTIONS(Queue)
};

/// It leads to the page that has the diagnosis: the workload's, else that of its first pod.
Cell waitingSubjectCell(const engine::WaitingEntry& entry, const api::Snapshot& snapshot)
{
    const QString name = toQString(entry.subject.key().toString());
    Cell cell = Cell::plain(name);
    if (findKind(entry.subject.kind) && snapshot.find(entry.subject))
        cell = Cell::link(entry.subject, name);
    else if (!entry.pods.empty())
        cell = Cell::link({api::kind::Pod, entry.subject.ns, entry.pods.front().name}, name);
    cell.hint = toQString(entry.subject.kind.name()) + u' ' + name;
    return cell;
}

Cell waitingStateCell(const engine::WaitingEntry& entry)
{
    if (!entry.reason)
        return Cell::chip(QueueText::tr("Fits"), Tone::Good);
    if (entry.isNodeComing)
        return Cell::chip(QueueText::tr("Node coming"), Tone::Accent);
    if (entry.prospect == engine::Prospect::WaitingCannotHelp)
        return Cell::chip(QueueText::tr("Cannot start"), Tone::Danger);
    const bool isInTurn = entry.reason->code == engine::ReasonCode::WaitingInQueue ||
                          entry.keeper == engine::Keeper::Gate || stageOf(entry.reason->code) == engine::Stage::Any;
    return Cell::chip(shortLabel(entry.reason->code).toString(), isInTurn ? Tone::Neutral : Tone::Warning);
}

CardContent waitingReasonCard(const engine::WaitingEntry& entry)
{
    CardContent card;
    card.title = QueueText::tr("Why %1 waits").arg(toQString(entry.subject.key().toString()));
    card.rows.push_back({Cell::plain(entry.reason ? entry.reason->message.toString() : blockerText(entry))});
    for (std::size_t index = 0; entry.reason && index < entry.reason->details.size(); ++index)
        card.rows.push_back({Cell::muted(entry.reason->details[index].toString())});
    return card;
}

CellRow waitingRow(const engine::WaitingEntry& entry, const api::Snapshot& snapshot)
{
    Cell state = waitingStateCell(entry);
    state.hint = blockerText(entry);
    return {Cell::plain(queueText(entry)),       entry.position > 0 ? Cell::count(entry.position) : Cell(),
            waitingSubjectCell(entry, snapshot), Cell::count(entry.podCount),
            Cell::count(entry.priority),         Cell::age(entry.since),
            Cell::plain(needsText(entry)),       state};
}

CellRow quotaRow(const engine::QuotaUse& use)
{
    const auto textOf = [](const Quantity& amount) { return toQString(amount.toString()); };
    const double share = use.used.isZero() ? 0 : use.used.toDouble() / std::max(use.used, use.nominal).toDouble();
    return {Cell::plain(use.clusterQueue.view()),
            Cell::plain(use.cohort.view()),
            Cell::plain(use.quota.flavor.view()),
            Cell::plain(use.quota.resource.view()),
            Cell::bar(share, use.borrowed.isZero() ? Tone::Accent : Tone::Warning),
            Cell::plain(QueueText::tr("%1 of %2").arg(textOf(use.used), textOf(use.nominal))),
            use.borrowed.isZero() ? Cell() : Cell::plain(textOf(use.borrowed)),
            Cell::plain(textOf(use.available))};
}

} // namespace

QueueCards queueCards(const api::SnapshotPtr& snapshot, const std::stop_token& stop)
{
    const Result<engine::WaitingList> list = engine::listWaiting(snapshot, {.now = currentTime(), .stop = stop});
    if (!list)
        return {.caveat = list.error().toString()};

    QueueCards cards{.caveat = gapText(*list)};
    std::int64_t pods = 0;
    for (const engine::WaitingEntry& entry : list->entries) {
        cards.waiting.rows.push_back(waitingRow(entry, *snapshot));
        cards.reasons.push_back(waitingReasonCard(entry));
        pods += entry.podCount;
    }
    if (!list->entries.empty()) {
        cards.waiting.title = QueueText::tr("Waiting");
        cards.waiting.subtitle = QueueText::tr("%n pod(s), in the order in which each queue tries them", nullptr,
                                               static_cast<int>(std::min<std::int64_t>(pods, 1'000'000'000)));
        cards.waiting.columns = {QueueText::tr("Queue"), QStringLiteral("#"),       QueueText::tr("Name"),
                                 QueueText::tr("Pods"),  QueueText::tr("Priority"), QueueText::tr("Since"),
                                 QueueText::tr("Needs"), QueueText::tr("Reason")};
    }

    for (const engine::QuotaUse& use : list->quotas)
        cards.quotas.rows.push_back(quotaRow(use));
    if (!list->quotas.empty()) {
        cards.quotas.title = QueueText::tr("Kueue's quotas");
        cards.quotas.columns = {QueueText::tr("Cluster Queue"),
                                QueueText::tr("Cohort"),
                                QueueText::tr("Flavor"),
                                QueueText::tr("Resource"),
                                QString(),
                                QueueText::tr("Used"),
                                QueueText::tr("Borrowed"),
                                QueueText::tr("Available")};
        cards.quotas.note = QueueText::tr("What is available includes what the queue may still borrow.");
    }
    return cards;
}

} // namespace claimboard::views
