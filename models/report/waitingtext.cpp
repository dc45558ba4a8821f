#include "report/waitingtext.h"

#include "base/text.h"

#include <QCoreApplication>
#include <QStringList>

#include <array>

namespace claimboard::engine {

namespace {

struct WaitingText {
    Q_DECLARE_TR_FUNCTIONS(WaitingText)
};

} // namespace

std::string_view keeperName(Keeper keeper)
{
    constexpr std::array<std::string_view, 6> names{"scheduler", "volcano", "kai", "kueue", "gate", "controller"};
    return names[static_cast<std::size_t>(keeper)];
}

QString queueText(const WaitingEntry& entry)
{
    const QString queue = toQString(entry.queue);
    switch (entry.keeper) {
    case Keeper::Scheduler:
        return queue.isEmpty() ? WaitingText::tr("Scheduler") : queue;
    case Keeper::Volcano:
        return WaitingText::tr("Volcano: %1").arg(queue);
    case Keeper::Kai:
        return WaitingText::tr("KAI: %1").arg(queue);
    case Keeper::Kueue:
        // Positions are those of the cluster queue.
        return WaitingText::tr("Kueue: %1").arg(entry.clusterQueue.isEmpty() ? queue : toQString(entry.clusterQueue));
    case Keeper::Gate:
        return WaitingText::tr("At a gate");
    case Keeper::Controller:
        break;
    }
    return WaitingText::tr("Not created");
}

QString needsText(const WaitingEntry& entry)
{
    QStringList parts;
    for (const Need& need : entry.needs) {
        const QString name = toQString(need.name);
        if (!need.amount)
            parts.append(WaitingText::tr("all of %1").arg(name));
        else if (need.isDeviceClass || api::isExtendedResource(need.name))
            parts.append(QStringLiteral("%1 × %2").arg(QString::number(need.amount->wholeUnits()), name));
        else
            parts.append(name + u' ' + toQString(need.amount->toString()));
    }
    return parts.join(QStringLiteral(", "));
}

QString blockerText(const WaitingEntry& entry)
{
    if (!entry.reason)
        return WaitingText::tr("It fits, and awaits its turn.");
    QStringList sentences{entry.reason->message.toString()};
    if (entry.prospect == Prospect::WaitingCannotHelp)
        sentences.append(WaitingText::tr("Waiting alone cannot help."));
    if (!entry.autoscalerWord.isEmpty())
        sentences.append(entry.autoscalerWord.toString());
    return sentences.join(u' ');
}

QString gapText(const WaitingList& list)
{
    QStringList kinds;
    for (const api::GroupKind kind : list.unseenKinds)
        kinds.append(
            toQString(concat(api::findApiKind(kind)->plural, kind.group().isEmpty() ? "" : ".", kind.group())));
    if (kinds.isEmpty())
        return {};
    return WaitingText::tr("More may wait than is shown, since not all of these can be seen: %1.")
        .arg(kinds.join(QStringLiteral(", ")));
}

} // namespace claimboard::engine
