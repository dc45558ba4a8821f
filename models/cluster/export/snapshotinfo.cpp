#include "cluster/export/snapshotinfo.h"

#include "base/text.h"

#include <QCoreApplication>

#include <array>

namespace claimboard::cluster {

namespace {

constexpr std::string_view infoKind = "SnapshotInfo";
constexpr std::string_view infoApiVersion = "claimboard.dev/v1alpha1";
constexpr std::string_view formatAnnotation = "claimboard.dev/snapshot-version";

template <typename Enum>
using Spellings = std::array<std::pair<Enum, std::string_view>, 3>;

constexpr Spellings<api::Gate> gateSpellings{
    {{api::Gate::On, "Enabled"}, {api::Gate::Off, "Disabled"}, {api::Gate::Unconfirmed, "Unconfirmed"}}};
constexpr Spellings<api::Coverage> coverageSpellings{{{api::Coverage::Forbidden, "Forbidden"},
                                                      {api::Coverage::NotServed, "NotServed"},
                                                      {api::Coverage::Partial, "Partial"}}};

// The last entry of each table is the most cautious, and is the fallback for a value that the table lacks.
template <typename Enum>
std::string_view spellingOf(Enum value, const Spellings<Enum>& spellings)
{
    const auto found = std::ranges::find(spellings, value, &Spellings<Enum>::value_type::first);
    return found != spellings.end() ? found->second : spellings.back().second;
}

template <typename Enum>
Enum meaningOf(std::string_view text, const Spellings<Enum>& spellings)
{
    const auto found = std::ranges::find(spellings, text, &Spellings<Enum>::value_type::second);
    return found != spellings.end() ? found->first : spellings.back().first;
}

Result<> checkSnapshotFormat(const Value& manifest)
{
    const Place place{.field = toQString(concat("metadata.annotations[", formatAnnotation, "]"))};
    const int version = toQString(manifest["metadata"]["annotations"][formatAnnotation].scalarText()).toInt();
    if (version < 1)
        return Error::badInput(QCoreApplication::translate("SnapshotInfo", "The snapshot has no format version."),
                               place);
    if (version <= SnapshotInfo::formatVersion)
        return {};
    return Error{.message =
                     QCoreApplication::translate(
                         "SnapshotInfo", "The snapshot has format version %1, and this Claimboard reads up to %2.")
                         .arg(version)
                         .arg(SnapshotInfo::formatVersion),
                 .nextStep = QCoreApplication::translate("SnapshotInfo", "Open it with a newer Claimboard."),
                 .place = place};
}

} // namespace

bool SnapshotInfo::describes(const Value& manifest)
{
    return manifest["kind"].text() == infoKind &&
           api::groupOf(manifest["apiVersion"].text()) == api::groupOf(infoApiVersion);
}

Result<SnapshotInfo> SnapshotInfo::read(const Value& manifest)
{
    if (const Result<> format = checkSnapshotFormat(manifest); !format)
        return format.error();
    const std::optional<api::Release> release = api::Release::parse(manifest["release"].scalarText());
    if (!release) {
        return Error::badInput(QCoreApplication::translate("SnapshotInfo", "This is not a release such as 1.34.3."),
                               {.field = QStringLiteral("release")});
    }

    SnapshotInfo info{.release = release->withDefaultGates(),
                      .taken = api::parseTime(manifest["metadata"]["creationTimestamp"].text())};
    for (const api::FeatureInfo& feature : api::features()) {
        if (const Value* gate = manifest["featureGates"].find(feature.gateName))
            info.release.setGate(feature.feature, meaningOf(gate->text(), gateSpellings));
    }
    for (const Value::Member& entry : manifest["incompleteKinds"].members())
        info.coverage[Atom(entry.key)] = meaningOf(entry.value.text(), coverageSpellings);
    return info;
}

Value SnapshotInfo::toManifest() const
{
    Value metadata = Value::object({{"name", "snapshot"}});
    metadata.edit("annotations").set(formatAnnotation, std::to_string(formatVersion));
    if (taken != 0)
        metadata.set("creationTimestamp", api::formatTime(taken));

    Value gates = Value::object();
    for (const api::FeatureInfo& feature : api::features())
        gates.set(feature.gateName, spellingOf(release.gate(feature.feature), gateSpellings));
    Value incomplete = Value::object();
    for (const auto& [kind, extent] : coverage) {
        if (extent != api::Coverage::Complete)
            incomplete.set(kind, spellingOf(extent, coverageSpellings));
    }
    return Value::object({{"apiVersion", infoApiVersion},
                          {"kind", infoKind},
                          {"metadata", metadata},
                          {"release", release.toString()},
                          {"featureGates", gates},
                          {"incompleteKinds", incomplete}});
}

void SnapshotInfo::applyTo(api::SnapshotBuilder& builder) const
{
    builder.setRelease(release);
    for (const auto& [kind, extent] : coverage)
        builder.setCoverage(kind, extent);
}

} // namespace claimboard::cluster
