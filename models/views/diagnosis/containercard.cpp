#include "views/diagnosis/containercard.h"

#include "base/text.h"

namespace claimboard::views::cards {

namespace {

/// In Kubernetes' own words, as the pod's state is.
Cell containerStateOf(const api::Pod& pod, Atom container)
{
    if (const api::ContainerWait* wait = pod.findWait(container)) {
        const bool isStarting = wait->isRoutine();
        return Cell::chip(wait->reason.isEmpty() ? QStringLiteral("Waiting") : toQString(wait->reason),
                          isStarting ? Tone::Accent : Tone::Danger);
    }
    const api::ContainerRuns* runs = pod.findRuns(container);
    if (runs && runs->hasEnded) {
        const api::ContainerExit& exit = *runs->lastExit;
        return Cell::chip(exit.reason.isEmpty() ? QStringLiteral("Terminated") : toQString(exit.reason),
                          exit.code == 0 ? Tone::Neutral : Tone::Danger);
    }
    if (runs && runs->isRunning && !runs->isReady)
        return Cell::chip(CardContent::tr("Not ready"), Tone::Warning);
    return runs || pod.phase == api::Pod::Phase::Running ? Cell::chip(QStringLiteral("Running"), Tone::Good)
                                                         : Cell::muted(CardContent::tr("Not started"));
}

Cell lastExitOf(const api::ContainerExit& exit)
{
    Cell cell = Cell::plain(exit.reason.isEmpty() ? std::to_string(exit.code)
                                                  : concat(std::to_string(exit.code), " (", exit.reason, ")"));
    if (exit.time != 0)
        cell.hint = toQString(api::formatTime(exit.time));
    return cell;
}

} // namespace

CardContent containers(const api::Snapshot& /*snapshot*/, const api::Object& object)
{
    const auto* pod = api::objectAs<api::Pod>(&object);
    if (!pod || !pod->isBound())
        return {};
    CardContent card{CardContent::tr("Containers"),
                     {},
                     {CardContent::tr("Name"), CardContent::tr("State"), CardContent::tr("Restarts"),
                      CardContent::tr("Last Exit"), CardContent::tr("Message")}};
    for (const api::Container& container : pod->spec.containers) {
        const api::ContainerRuns* runs = pod->findRuns(container.name);
        const api::ContainerWait* wait = pod->findWait(container.name);
        const bool hasExit = runs && runs->lastExit;
        QStringList messages{hasExit ? toQString(runs->lastExit->message).trimmed() : QString(),
                             wait ? toQString(wait->message) : QString()};
        messages.removeAll(QString());
        card.rows.push_back({Cell::plain(container.name), containerStateOf(*pod, container.name),
                             Cell::count(runs ? runs->restarts : 0), hasExit ? lastExitOf(*runs->lastExit) : Cell(),
                             Cell::plain(messages.join(u'\n'))});
    }
    return card;
}

} // namespace claimboard::views::cards
