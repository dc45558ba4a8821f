#include "authoring/intake.h"

#include "api/codec/decode.h"
#include "authoring/apiversions.h"
#include "authoring/conversion.h"
#include "authoring/validation.h"
#include "base/text.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard::api {

namespace {

class Receiver
{
    Q_DECLARE_TR_FUNCTIONS(Receiver)

public:
    Receiver(const Snapshot& cluster, Atom defaultNamespace, const ServedVersionsOf& servedVersionsOf)
        : m_cluster(cluster)
        , m_defaultNamespace(defaultNamespace)
        , m_servedVersionsOf(cluster.release().isNewerThanKnown() ? servedVersionsOf : ServedVersionsOf())
    {
    }

    void receive(const Document& document)
    {
        std::vector<Problem> problems;
        const Value manifest = inServedVersion(document.value, problems);
        ObjectPtr object = decode(manifest, m_defaultNamespace);
        const bool isServed = m_servedVersionsOf &&
                              std::ranges::count(m_servedVersionsOf(object->kind), manifest["apiVersion"].text()) > 0;
        std::ranges::copy_if(validateIn(m_cluster, object->ns, manifest), std::back_inserter(problems),
                             [&](const Problem& problem) { return !isServed || problem.place.field != u"apiVersion"; });
        m_intake.objects.push_back(std::move(object));
        m_intake.manifests.push_back(manifest);

        std::ranges::copy(document.warnings, std::back_inserter(m_intake.warnings));
        for (Problem& problem : problems) {
            problem.place = document.locate(problem.place.field.toStdString());
            (problem.severity == Problem::Severity::Error ? m_refusals : m_intake.warnings)
                .push_back(std::move(problem));
        }
    }

    Result<Intake> finish()
    {
        if (m_refusals.empty())
            return std::move(m_intake);
        return Error{.message = tr("Kubernetes %1 would refuse this.").arg(toQString(m_cluster.release().toString())),
                     .causes = std::move(m_refusals)};
    }

private:
    Value inServedVersion(const Value& manifest, std::vector<Problem>& problems) const
    {
        const GroupKind name = kindOf(manifest);
        if ((name.group() != resourceGroup && name != kind::PodGroup) ||
            !releasesServing(name, manifest["apiVersion"].text()))
            return manifest;
        Result<Value> converted = convertToServed(
            manifest, m_servedVersionsOf ? m_servedVersionsOf(name) : servedVersions(name, m_cluster.release()));
        if (!converted || (*converted)["apiVersion"] == manifest["apiVersion"])
            return manifest;
        problems.push_back(
            {{.field = QStringLiteral("apiVersion")},
             tr("Kubernetes %1 does not serve this version. The answer is for the same object in %2.")
                 .arg(toQString(m_cluster.release().toString()), toQString((*converted)["apiVersion"].text())),
             Problem::Severity::Warning});
        return *std::move(converted);
    }

    const Snapshot& m_cluster;
    Atom m_defaultNamespace;
    ServedVersionsOf m_servedVersionsOf;
    Intake m_intake;
    std::vector<Problem> m_refusals;
};

} // namespace

Result<Intake> takeIn(const std::vector<Document>& documents, const Snapshot& cluster, Atom defaultNamespace,
                      const ServedVersionsOf& servedVersionsOf)
{
    SnapshotBuilder builder(cluster);
    for (const Document& document : documents) {
        if (kindOf(document.value) == kind::Namespace)
            builder.put(decode(document.value));
    }
    const SnapshotPtr withNewNamespaces = builder.build();
    Receiver receiver(*withNewNamespaces, defaultNamespace, servedVersionsOf);
    for (const Document& document : documents)
        receiver.receive(document);
    return receiver.finish();
}

} // namespace claimboard::api
