#include "api/meta/kinds.h"
#include "authoring/apiversions.h"
#include "authoring/conversion.h"
#include "authoring/validation.h"
#include "base/text.h"
#include "manifest/json/json.h"
#include "manifest/yaml/yaml.h"
#include "plugin/commands.h"

#include <algorithm>

namespace claimboard::app {

namespace {

class ConvertCommand
{
    Q_DECLARE_TR_FUNCTIONS(ConvertCommand)
};

Result<std::string> targetVersionOf(const CommandLine& line)
{
    const std::vector<std::string> versions = conversionTargets();
    const std::string given = line.value(Flag::To).toStdString();
    for (const std::string& version : versions) {
        if (given == version || given == concat(api::resourceGroup, "/", version))
            return version;
    }
    const QString choices = ConvertCommand::tr("The versions are %1.").arg(toQString(join(versions, ", ")));
    if (line.has(Flag::To))
        return CommandLine::badValue(Flag::To, line.value(Flag::To), choices);
    return Error{.message = ConvertCommand::tr("Name the version with --to."), .nextStep = choices};
}

/// The faults that the newest release with the manifest's version finds. None if any release would accept it.
std::vector<Problem> faultsOnEveryRelease(const Value& manifest)
{
    const api::MinorRange releases =
        api::releasesServing(api::kindOf(manifest), manifest["apiVersion"].text()).value_or(api::MinorRange());
    const int newest = std::max(releases.first, std::min(releases.last, api::Release::newestMinor));
    std::vector<Problem> faults = api::validate(manifest, api::Release(newest));
    for (int minor = newest - 1; minor >= releases.first && !faults.empty(); --minor) {
        if (api::validate(manifest, api::Release(minor)).empty())
            return {};
    }
    return faults;
}

void warnAt(const Document& document, const QString& field, const QString& message)
{
    Terminal::warn(Problem{document.locate(field.toStdString()), message}.toString());
}

Result<Value> convertDocument(const Document& document, const std::string& version)
{
    for (const Problem& warning : document.warnings)
        Terminal::warn(warning.toString());

    if (!api::groupOf(version).empty() && api::kindOf(document.value) != api::kind::PodGroup)
        return document.value;
    Result<Value> converted = api::convert(document.value, version);
    // A taint rule, which has no v1beta1, must not hold up the claims beside it.
    if (!converted && converted.error().category == Error::Category::NotServed &&
        api::releasesServing(api::kindOf(document.value), document.value["apiVersion"].text())) {
        warnAt(document, converted.error().place.field,
               ConvertCommand::tr("%1 It is left as it is.").arg(converted.error().message));
        return document.value;
    }
    if (converted) {
        const auto releases = api::releasesServing(api::kindOf(*converted), (*converted)["apiVersion"].text());
        if (releases && releases->first == api::Release::newestMinor) {
            warnAt(document, QStringLiteral("apiVersion"),
                   ConvertCommand::tr("Kubernetes serves %1 in this version only from 1.%2 on.")
                       .arg(toQString((*converted)["kind"].text()))
                       .arg(releases->first));
        }
        for (const Problem& fault : faultsOnEveryRelease(*converted))
            warnAt(document, fault.place.field, fault.message);
    }
    return converted;
}

std::string formatManifests(const Value::Array& manifests, bool isJson)
{
    if (isJson) {
        const Value list = Value::object({{"apiVersion", "v1"}, {"kind", "List"}, {"items", manifests}});
        return toJson(manifests.size() == 1 ? manifests.front() : list, JsonLayout::Indented) + '\n';
    }
    std::vector<std::string> texts(manifests.size());
    std::ranges::transform(manifests, texts.begin(), toYaml);
    return join(texts, "---\n");
}

} // namespace

std::vector<std::string> conversionTargets()
{
    return {"v1",
            "v1beta2",
            "v1beta1",
            "v1alpha3",
            "scheduling.k8s.io/v1beta1",
            "scheduling.k8s.io/v1alpha3",
            "scheduling.k8s.io/v1alpha2"};
}

Result<ExitStatus> runConvert(Invocation& invocation)
{
    const Result<std::string> version = targetVersionOf(invocation.line());
    if (!version)
        return version.error();
    const Result<std::vector<Document>> documents = invocation.readFiles();
    if (!documents)
        return documents.error();
    if (documents->empty())
        return invocation.noManifestsError();

    Value::Array manifests;
    Error refusal{.message = ConvertCommand::tr("Nothing was converted.")};
    for (const Document& document : *documents) {
        Result<Value> converted = convertDocument(document, *version);
        if (converted) {
            manifests.push_back(*std::move(converted));
            continue;
        }
        const Error& error = converted.error();
        refusal.causes.push_back({document.locate(error.place.field.toStdString()), error.message});
        if (refusal.nextStep.isEmpty())
            refusal.nextStep = error.nextStep;
    }
    // Nothing is printed after an error, since partial output could be applied as if it were complete.
    if (!refusal.causes.empty())
        return refusal;
    if (const Result<> written = Terminal::write(formatManifests(manifests, invocation.printsJson())); !written)
        return written.error();
    return ExitStatus::Fine;
}

} // namespace claimboard::app
