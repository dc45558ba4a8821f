#include "views/cells/cell.h"

#include "base/text.h"
#include "views/cells/wording.h"

#include <QLocale>

#include <algorithm>

namespace claimboard::views {

Cell Cell::plain(QString text)
{
    return {.text = std::move(text)};
}

Cell Cell::plain(std::string_view text)
{
    return plain(toQString(text));
}

Cell Cell::muted(QString text)
{
    return {.text = std::move(text), .look = Look::Muted};
}

Cell Cell::strong(QString text)
{
    return {.text = std::move(text), .look = Look::Strong};
}

Cell Cell::code(QString text)
{
    return {.text = std::move(text), .look = Look::Code};
}

Cell Cell::chip(QString text, Tone tone)
{
    return {.text = std::move(text), .look = Look::Chip, .tone = tone};
}

Cell Cell::count(std::int64_t count)
{
    return {.text = QString::number(count), .number = static_cast<double>(count)};
}

Cell Cell::link(api::ObjectRef target, QString text)
{
    if (target.name.empty())
        return {};
    if (text.isEmpty())
        text = toQString(target.name);
    return {.text = std::move(text), .look = Look::Link, .target = std::move(target)};
}

Cell Cell::action(QString text)
{
    return {.text = std::move(text), .look = Look::Link};
}

Cell Cell::button(QString text)
{
    return {.text = std::move(text), .look = Look::Button};
}

Cell Cell::bar(double share, Tone tone)
{
    return {.look = Look::Bar, .tone = tone, .number = share > 0 ? std::min(share, 1.0) : 0.0};
}

Cell Cell::age(api::Time time)
{
    return {.look = Look::Age, .number = static_cast<double>(time)};
}

QString Cell::displayText() const
{
    if (look == Look::Age)
        return ageText(static_cast<api::Time>(*number), currentTime());
    if (look == Look::Bar)
        return QString::number(qRound(*number * 100)) + QLocale().percent();
    return text;
}

QString Cell::exactText() const
{
    if (look == Look::Age)
        return *number == 0 ? QString() : toQString(api::formatTime(static_cast<api::Time>(*number)));
    return displayText();
}

QVariant Cell::data(int role) const
{
    switch (role) {
    case Qt::DisplayRole:
    case Qt::AccessibleTextRole:
        return displayText();
    case Qt::AccessibleDescriptionRole:
        return hint;
    case cellRole:
        return QVariant::fromValue(*this);
    default:
        return {};
    }
}

} // namespace claimboard::views
