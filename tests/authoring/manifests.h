#pragma once

#include "base/text.h"
#include "manifest/documents/documents.h"
#include "manifest/yaml/yaml.h"
#include "support/testrunner.h"

#include <QDirIterator>
#include <QStringList>

namespace claimboard::testing {

inline Value yamlValue(std::string_view text)
{
    Result<Value> parsed = parseYaml(text);
    if (!parsed)
        qFatal("%s", qPrintable(parsed.error().toString()));
    return *std::move(parsed);
}

/// A manifest named "a" whose spec is the inside of a flow map.
inline std::string manifestText(std::string_view apiVersion, std::string_view kind, std::string_view spec)
{
    return concat("{apiVersion: ", apiVersion, ", kind: ", kind, ", metadata: {name: a}, spec: {", spec, "}}");
}

inline Value draManifest(std::string_view version, std::string_view kind, std::string_view spec)
{
    return yamlValue(manifestText(concat("resource.k8s.io/", version), kind, spec));
}

inline QStringList fieldsOf(const std::vector<Problem>& problems)
{
    QStringList fields;
    for (const Problem& problem : problems)
        fields.append(problem.place.field);
    return fields;
}

/// Every object in a folder of the optional data, or none where that is absent.
inline std::vector<Document> sharedDocuments(const QString& folder)
{
    std::vector<Document> all;
    const QString root = sharedDataPath(folder);
    for (QDirIterator files(root, {QStringLiteral("*.yaml")}, QDir::Files, QDirIterator::Subdirectories);
         !root.isEmpty() && files.hasNext();) {
        // A file that kubectl would refuse too is passed over.
        if (Result<std::vector<Document>> documents = readDocuments(files.next()))
            std::ranges::move(*documents, std::back_inserter(all));
    }
    return all;
}

} // namespace claimboard::testing
