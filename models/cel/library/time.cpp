#include "cel/library/time.h"

#include "base/text.h"
#include "cel/library/parts.h"
#include "cel/values/characters.h"

#include <QDateTime>
#include <QTimeZone>

#include <re2/re2.h>

#include <array>

namespace claimboard::cel {

namespace {

constexpr std::int64_t nanosPerSecond = 1'000'000'000;
constexpr std::int64_t nanosPerMillisecond = 1'000'000;
constexpr Instant startOfYearOne = Instant{-62'135'596'800} * nanosPerSecond;
constexpr Instant endOfYear9999 = Instant{253'402'300'800} * nanosPerSecond;

/// Divides from the start of year 1, so that instants before 1970 also round down.
std::int64_t secondsOf(Instant instant)
{
    return static_cast<std::int64_t>((instant - startOfYearOne) / nanosPerSecond + startOfYearOne / nanosPerSecond);
}

std::int64_t nanosOf(Instant instant)
{
    return static_cast<std::int64_t>((instant - startOfYearOne) % nanosPerSecond);
}

/// ".25" for a quarter of a second, and nothing for none.
std::string fractionToText(std::int64_t nanos)
{
    const std::string digits = std::to_string(nanosPerSecond + nanos).replace(0, 1, ".");
    return nanos == 0 ? "" : digits.substr(0, digits.find_last_not_of('0') + 1);
}

/// The digits after a decimal point, as that part of `unit`.
std::int64_t fractionOf(std::string digits, std::int64_t unit)
{
    digits.resize(18, '0');
    return static_cast<std::int64_t>(Instant{parseInteger<std::int64_t>(digits).value()} * unit / nanosPerSecond /
                                     nanosPerSecond);
}

/// The seconds that "+05:30" is ahead of UTC.
std::optional<int> parseUtcOffset(std::string_view text)
{
    static const RE2 shape(R"(([+-]?)(\d\d?):(\d\d?))");
    std::string sign;
    int hours = 0;
    int minutes = 0;
    if (!RE2::FullMatch({text.data(), text.size()}, shape, &sign, &hours, &minutes))
        return std::nullopt;
    return (sign == "-" ? -60 : 60) * (hours * 60 + minutes);
}

Datum makeTimestamp(const Call& call, Instant instant)
{
    if (instant < startOfYearOne || instant >= endOfYear9999)
        return Datum::ofError("timestamp overflow");
    return call.arena.object(Kind::Timestamp, instant);
}

Datum timeBetween(const Call& call)
{
    const Instant difference = call[0].object<Instant>() - call[1].object<Instant>();
    const auto narrow = static_cast<std::int64_t>(difference);
    return difference == narrow ? Datum::ofDuration(narrow) : Datum::ofError("integer overflow");
}

enum class TimePart { FullYear, Month, DayOfYear, DayOfMonth, Date, DayOfWeek, Hours, Minutes, Seconds, Milliseconds };

template <TimePart part>
Datum partOfTimestamp(const Call& call)
{
    const Instant instant = call[0].object<Instant>();
    const QDateTime utc = QDateTime::fromSecsSinceEpoch(secondsOf(instant), QTimeZone::utc());
    std::optional<int> offset = call.count == 1 || call[1].text().empty() ? 0 : parseUtcOffset(call[1].text());
    if (!offset) {
        const QByteArray name = QByteArray::fromStdString(std::string(call[1].text()));
        if (!QTimeZone::isTimeZoneIdAvailable(name))
            return call.arena.error(concat("unknown time zone ", call[1].text()));
        offset = QTimeZone(name).offsetFromUtc(utc);
    }
    const QDate date = utc.addSecs(*offset).date();
    const QTime time = utc.addSecs(*offset).time();
    const std::array<std::int64_t, 10> parts{date.year(),          date.month() - 1,
                                             date.dayOfYear() - 1, date.day() - 1,
                                             date.day(),           date.dayOfWeek() % 7,
                                             time.hour(),          time.minute(),
                                             time.second(),        nanosOf(instant) / nanosPerMillisecond};
    return Datum::ofInt(parts[static_cast<std::size_t>(part)]);
}

template <std::int64_t unit>
Datum durationInUnits(const Call& call)
{
    return Datum::ofInt(call[0].toInt() / unit);
}

void addTimeParts(Library& library)
{
    const auto addPart = [&](std::string_view name, Overload::Function ofTimestamp,
                             Overload::Function ofDuration = nullptr) {
        library.add(concat(".get", name, "(timestamp) int"), ofTimestamp);
        library.add(concat(".get", name, "(timestamp,string) int"), ofTimestamp);
        if (ofDuration)
            library.add(concat(".get", name, "(duration) int"), ofDuration);
    };
    addPart("FullYear", partOfTimestamp<TimePart::FullYear>);
    addPart("Month", partOfTimestamp<TimePart::Month>);
    addPart("DayOfYear", partOfTimestamp<TimePart::DayOfYear>);
    addPart("DayOfMonth", partOfTimestamp<TimePart::DayOfMonth>);
    addPart("Date", partOfTimestamp<TimePart::Date>);
    addPart("DayOfWeek", partOfTimestamp<TimePart::DayOfWeek>);
    addPart("Hours", partOfTimestamp<TimePart::Hours>, durationInUnits<3600 * nanosPerSecond>);
    addPart("Minutes", partOfTimestamp<TimePart::Minutes>, durationInUnits<60 * nanosPerSecond>);
    addPart("Seconds", partOfTimestamp<TimePart::Seconds>, durationInUnits<nanosPerSecond>);
    addPart("Milliseconds", partOfTimestamp<TimePart::Milliseconds>, durationInUnits<nanosPerMillisecond>);
}

} // namespace

std::optional<std::int64_t> parseDuration(std::string_view text)
{
    static const RE2 term(R"((\d*)(?:\.(\d*))?(ns|us|µs|μs|ms|s|m|h))");
    static const std::map<std::string, std::int64_t> units{{"ns", 1},
                                                           {"us", 1000},
                                                           {"µs", 1000},
                                                           {"μs", 1000},
                                                           {"ms", nanosPerMillisecond},
                                                           {"s", nanosPerSecond},
                                                           {"m", 60 * nanosPerSecond},
                                                           {"h", 3600 * nanosPerSecond}};

    const int sign = text.starts_with('-') ? -1 : 1;
    text.remove_prefix(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    if (text == "0")
        return 0;
    Instant total = 0;
    re2::StringPiece rest(text.data(), text.size());
    do {
        std::string whole;
        std::string fraction;
        std::string unit;
        if (!RE2::Consume(&rest, term, &whole, &fraction, &unit) || (whole.empty() && fraction.empty()))
            return std::nullopt;
        const auto count = parseInteger<std::uint64_t>("0" + whole);
        total += sign * (Instant{count.value_or(0)} * units.at(unit) + fractionOf(fraction, units.at(unit)));
        if (!count || total != static_cast<std::int64_t>(total))
            return std::nullopt;
    } while (!rest.empty());
    return static_cast<std::int64_t>(total);
}

std::optional<Instant> parseTimestamp(std::string_view text)
{
    static const RE2 shape(R"((\d{4})-(\d\d)-(\d\d)T(\d\d?):(\d\d):(\d\d)(?:[.,](\d+))?(?:Z|([+-]\d\d:\d\d)))");
    std::array<int, 6> n{};
    std::string fraction;
    std::string offset;
    if (!RE2::FullMatch({text.data(), text.size()}, shape, &n[0], &n[1], &n[2], &n[3], &n[4], &n[5], &fraction,
                        &offset))
        return std::nullopt;
    const QDate date(n[0], n[1], n[2]);
    const QTime time(n[3], n[4], n[5]);
    if (!date.isValid() || !time.isValid())
        return std::nullopt;
    const std::int64_t seconds =
        QDateTime(date, time, QTimeZone::utc()).toSecsSinceEpoch() - parseUtcOffset(offset).value_or(0);
    return Instant{seconds} * nanosPerSecond + fractionOf(fraction, nanosPerSecond);
}

std::string durationToText(std::int64_t nanoseconds)
{
    return concat(nanoseconds < 0 ? "-" : "", std::to_string(std::abs(nanoseconds / nanosPerSecond)),
                  fractionToText(std::abs(nanoseconds % nanosPerSecond)), "s");
}

std::string timestampToText(Instant instant)
{
    const QString whole =
        QDateTime::fromSecsSinceEpoch(secondsOf(instant), QTimeZone::utc()).toString(u"yyyy-MM-dd'T'HH:mm:ss");
    return concat(whole.toStdString(), fractionToText(nanosOf(instant)), "Z");
}

void addTime(Library& library)
{
    library.add("duration(string) duration", [](const Call& call) {
        const std::optional<std::int64_t> duration = parseDuration(call[0].text());
        return duration ? Datum::ofDuration(*duration)
                        : call.arena.error(concat("invalid duration ", inQuotes(call[0].text())));
    });
    library.add("timestamp(string) timestamp", [](const Call& call) {
        const std::optional<Instant> instant = parseTimestamp(call[0].text());
        return instant ? makeTimestamp(call, *instant)
                       : call.arena.error(concat("invalid timestamp ", inQuotes(call[0].text())));
    });
    library.add("timestamp(int) timestamp",
                [](const Call& call) { return makeTimestamp(call, Instant{call[0].toInt()} * nanosPerSecond); });
    library.add("int(timestamp) int",
                [](const Call& call) { return Datum::ofInt(secondsOf(call[0].object<Instant>())); });
    library.add("int(duration) int", durationInUnits<1>);
    library.add("+(timestamp,duration) timestamp",
                [](const Call& call) { return makeTimestamp(call, call[0].object<Instant>() + call[1].toInt()); });
    library.add("+(duration,timestamp) timestamp",
                [](const Call& call) { return makeTimestamp(call, call[1].object<Instant>() + call[0].toInt()); });
    library.add("-(timestamp,duration) timestamp",
                [](const Call& call) { return makeTimestamp(call, call[0].object<Instant>() - call[1].toInt()); });
    library.add("-(timestamp,timestamp) duration", timeBetween);
    addTimeParts(library);
}

} // namespace claimboard::cel
