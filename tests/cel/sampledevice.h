#pragma once

#include "base/text.h"
#include "cel/selector.h"

namespace claimboard::testing {

/// A device to put selectors to. It starts as the one on which data/selectors.jsonl was recorded.
struct SampleDevice {
    std::vector<cel::Attribute> attributes{
        {Atom("gpu.example.com/model"), Atom("Example A100-SXM4")},
        {Atom("gpu.example.com/index"), std::int64_t{3}},
        {Atom("gpu.example.com/ecc"), true},
        {Atom("gpu.example.com/label"), Atom("größe 日本")},
        {Atom("gpu.example.com/services"), Atom("sym;asym;dc")},
        {Atom("gpu.example.com/firmware"), cel::VersionText{Atom("1.10.0-rc.2+b7")}},
        {Atom("gpu.example.com/big"), std::int64_t{INT64_MAX}},
        {Atom("net.example.com/ip"), Atom("192.0.2.7")},
        {Atom("resource.kubernetes.io/pcieRoot"), Atom("pci0000:a0")},
    };
    std::vector<cel::Capacity> capacities{
        {Atom("gpu.example.com/memory"), Atom("memory"), *Quantity::parse("40Gi")},
        {Atom("link.example.com/speed"), Atom("link.example.com/speed"), *Quantity::parse("2500m")},
    };

    cel::DeviceView view() const { return {Atom("gpu.example.com"), attributes, capacities}; }

    void addList(std::string_view name, std::vector<cel::Scalar> items)
    {
        attributes.push_back(cel::Attribute::ofList(Atom(name), std::move(items)));
    }

    /// "match", "miss", or "error: " or "refused: " and the cause.
    QString judge(std::string_view expression, const cel::Environment& environment = {}) const
    {
        const Result<cel::Selector> selector = cel::Selector::compile(expression, environment);
        if (!selector)
            return QStringLiteral("refused: ") + selector.error().message;
        const cel::Outcome outcome = selector->evaluate(view());
        if (outcome.kind == cel::Outcome::Kind::Error)
            return toQString("error: " + outcome.error);
        return toQString(outcome.kind == cel::Outcome::Kind::Match ? "match" : "miss");
    }
};

/// Spells out @A and @C, the attributes and the capacity in the sample device's own domain.
inline std::string withSampleDomains(const char* expression)
{
    return QByteArray(expression)
        .replace("@A", "device.attributes[\"gpu.example.com\"]")
        .replace("@C", "device.capacity[\"gpu.example.com\"]")
        .toStdString();
}

/// A release before list attributes, with its other gates on.
inline cel::Environment dialectOf(int minorVersion)
{
    return {minorVersion, minorVersion >= 34, false};
}

} // namespace claimboard::testing
