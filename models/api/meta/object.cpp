#include "api/meta/object.h"

#include "base/text.h"

#include <QDateTime>

#include <algorithm>
#include <charconv>
#include <chrono>

namespace claimboard::api {

Time parseTime(std::string_view rfc3339)
{
    if (rfc3339.empty())
        return 0;
    // The API server's own spelling, which every object has, is read without QDateTime's cost.
    if (rfc3339.size() != std::string_view("2026-01-05T09:00:00Z").size() || rfc3339.back() != 'Z') {
        const QDateTime time = QDateTime::fromString(toQString(rfc3339), Qt::ISODate);
        return time.isValid() ? time.toSecsSinceEpoch() : 0;
    }
    const auto number = [&](std::size_t start, std::size_t length) {
        unsigned value = 0;
        std::from_chars(rfc3339.data() + start, rfc3339.data() + start + length, value);
        return value;
    };
    using namespace std::chrono;
    const year_month_day date{year(static_cast<int>(number(0, 4))), month(number(5, 2)), day(number(8, 2))};
    if (!date.ok())
        return 0;
    return (sys_days(date).time_since_epoch() + hours(number(11, 2)) + minutes(number(14, 2)) + seconds(number(17, 2)))
        .count();
}

std::string formatTime(Time time)
{
    return QDateTime::fromSecsSinceEpoch(time).toUTC().toString(Qt::ISODate).toStdString();
}

std::string ObjectKey::toString() const
{
    return ns.isEmpty() ? name : concat(ns, "/", name);
}

const Owner* Object::controller() const
{
    const auto found = std::ranges::find(owners, true, &Owner::isController);
    return found != owners.end() ? &*found : nullptr;
}

bool isSameObject(std::string_view name, const Uid& uid, const Object& object)
{
    return name == object.name && (uid.isEmpty() || object.uid.isEmpty() || uid == object.uid);
}

bool isOwnedBy(const Object& object, const Object& owner)
{
    return std::ranges::any_of(object.owners, [&](const Owner& one) {
        return one.kind == owner.kind && isSameObject(one.name, one.uid, owner);
    });
}

const std::string* findLabel(const Labels& labels, Atom key)
{
    const auto found = std::ranges::find(labels, key, &Label::key);
    return found != labels.end() ? &found->value : nullptr;
}

void setLabel(Labels& labels, Atom key, std::string value)
{
    std::erase_if(labels.edit(), [&](const Label& label) { return label.key == key; });
    labels.push_back({key, std::move(value)});
}

const StatusCondition* findCondition(const std::vector<StatusCondition>& conditions, std::string_view type)
{
    const auto found = std::ranges::find_if(conditions, [&](const StatusCondition& one) { return one.type == type; });
    return found != conditions.end() ? &*found : nullptr;
}

} // namespace claimboard::api
