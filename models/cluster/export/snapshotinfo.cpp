#include "cluster/export/snapshotinfo.h"

#include "api/filesource.h"
#include "base/text.h"
#include "simulation/kindsread.h"

#include <QCoreApplication>

#include <array>

namespace claimboard::cluster {

namespace {

constexpr std::string_view infoKind = "SnapshotInfo";
constexpr std::string_view endKind = "SnapshotEnd";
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

bool isOwnKind(const Value& manifest, std::string_view kind)
{
    return manifest["kind"].text() == kind &&
           api::groupOf(manifest["apiVersion"].text()) == api::groupOf(infoApiVersion);
}

Result<int> readFormatVersion(const Value& manifest)
{
    const Place place{.field = toQString(concat("metadata.annotations[", formatAnnotation, "]"))};
    const int version = toQString(manifest["metadata"]["annotations"][formatAnnotation].scalarText()).toInt();
    if (version < 1)
        return Error::badInput(QCoreApplication::translate("SnapshotInfo", "The snapshot has no format version."),
                               place);
    if (version <= SnapshotInfo::formatVersion)
        return version;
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
    return isOwnKind(manifest, infoKind);
}

Result<SnapshotInfo> SnapshotInfo::read(const Value& manifest)
{
    const Result<int> version = readFormatVersion(manifest);
    if (!version)
        return version.error();
    const std::optional<api::Release> release = api::Release::parse(manifest["release"].scalarText());
    if (!release) {
        return Error::badInput(QCoreApplication::translate("SnapshotInfo", "This is not a release such as 1.34.3."),
                               {.field = QStringLiteral("release")});
    }

    SnapshotInfo info{.release = release->withDefaultGates(),
                      .taken = api::parseTime(manifest["metadata"]["creationTimestamp"].text()),
                      .isOfDump = manifest["madeFromDump"].toBool(),
                      .version = *version};
    for (const api::FeatureInfo& feature : api::features()) {
        if (const Value* gate = manifest["featureGates"].find(feature.gateName))
            info.release.setGate(feature.feature, meaningOf(gate->text(), gateSpellings));
    }
    for (const Value::Member& entry : manifest["incompleteKinds"].members())
        info.coverage[api::groupKindOf(entry.key)] = meaningOf(entry.value.text(), coverageSpellings);
    for (const Value& kind : manifest["completeKinds"].items())
        info.coverage.try_emplace(api::groupKindOf(kind.text()), api::Coverage::Complete);
    // An older Claimboard did not save the kinds that it did not read.
    for (const api::ApiKind& kind : api::apiKinds()) {
        if (info.version >= 2 && engine::isWatched(kind))
            info.coverage.try_emplace(kind.name, api::Coverage::Partial);
    }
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
    Value complete = Value::array();
    Value incomplete = Value::object();
    for (const auto& [kind, extent] : coverage) {
        if (extent == api::Coverage::Complete)
            complete.append(kind.view());
        else
            incomplete.set(kind, spellingOf(extent, coverageSpellings));
    }
    return Value::object({{"apiVersion", infoApiVersion},
                          {"kind", infoKind},
                          {"metadata", metadata},
                          {"release", release.toString()},
                          {"featureGates", gates},
                          {"madeFromDump", isOfDump},
                          {"completeKinds", complete},
                          {"incompleteKinds", incomplete}});
}

void SnapshotInfo::applyTo(api::SnapshotBuilder& builder) const
{
    for (const auto& [kind, extent] : coverage)
        builder.setCoverage(kind, extent);
    if (isOfDump) {
        api::markAsDump(builder);
        return;
    }
    if (version < 2)
        api::markGaps(builder);
    builder.setFileSource({.snapshotVersion = version, .taken = taken});
}

Value SnapshotInfo::endMarker()
{
    return Value::object(
        {{"apiVersion", infoApiVersion}, {"kind", endKind}, {"metadata", Value::object({{"name", "end"}})}});
}

bool SnapshotInfo::isEndMarker(const Value& manifest)
{
    return isOwnKind(manifest, endKind);
}

} // namespace claimboard::cluster
