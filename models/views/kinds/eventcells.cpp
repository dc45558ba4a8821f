#include "views/kinds/eventcells.h"

#include "api/core/event.h"
#include "base/text.h"

#include <QCoreApplication>

namespace claimboard::views::cells {

Cell eventSubject(const api::Object& object)
{
    const auto* event = api::objectAs<api::Event>(&object);
    if (!event)
        return {};
    Cell link = Cell::link(event->subject, toQString(concat(event->subject.kind.name(), "/", event->subject.name)));
    link.tone = Tone::Accent;
    return link;
}

Cell eventLastSeen(const api::Object& object)
{
    const auto* event = api::objectAs<api::Event>(&object);
    return event ? Cell::age(event->lastSeen) : Cell();
}

Cell eventType(const api::Object& object)
{
    return isWarningEvent(object) ? Cell::chip(QCoreApplication::translate("States", "Warning"), Tone::Warning)
                                  : Cell::chip(QCoreApplication::translate("States", "Normal"), Tone::Neutral);
}

Cell eventReason(const api::Object& object)
{
    const auto* event = api::objectAs<api::Event>(&object);
    if (!event)
        return {};
    const Cell type = eventType(object);
    Cell reason = Cell::chip(toQString(event->reason), type.tone);
    reason.hint = type.text;
    return reason;
}

Cell eventMessage(const api::Object& object)
{
    const auto* event = api::objectAs<api::Event>(&object);
    return event ? Cell::plain(event->message) : Cell();
}

Cell eventCount(const api::Object& object)
{
    const auto* event = api::objectAs<api::Event>(&object);
    return event ? Cell::count(event->count) : Cell();
}

bool isWarningEvent(const api::Object& object)
{
    const auto* event = api::objectAs<api::Event>(&object);
    return event && event->isWarning;
}

} // namespace claimboard::views::cells
