#include "manifest/documents/documents.h"

#include "base/files.h"
#include "manifest/documents/filestream.h"
#include "manifest/documents/objectcollector.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <set>

namespace claimboard {

namespace {

enum class Subfolders { Skip, Enter };

/// `visited` stops a link to a folder above from being followed for ever.
Result<> addManifestFiles(const QDir& folder, Subfolders subfolders, QStringList& files, std::set<QString>& visited)
{
    if (!visited.insert(folder.canonicalPath()).second)
        return {};
    if (!folder.isReadable()) {
        return Error::badInput(QCoreApplication::translate("Manifest", "The folder cannot be read."),
                               {.file = folder.path()});
    }
    const QStringList patterns{QStringLiteral("*.yaml"), QStringLiteral("*.yml"), QStringLiteral("*.json")};
    for (const QString& name : folder.entryList(patterns, QDir::Files, QDir::Name))
        files.append(folder.filePath(name));
    if (subfolders == Subfolders::Skip)
        return {};
    for (const QString& name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        if (Result<> added = addManifestFiles(folder.filePath(name), subfolders, files, visited); !added)
            return added;
    }
    return {};
}

Result<QStringList> manifestFilesAt(const QString& path, Subfolders subfolders)
{
    if (path == u"-" || !QFileInfo(path).isDir())
        return QStringList{path};
    QStringList files;
    std::set<QString> visited;
    if (const Result<> added = addManifestFiles(path, subfolders, files, visited); !added)
        return added.error();
    if (files.isEmpty()) {
        return Error::badInput(QCoreApplication::translate("Manifest", "The folder has no .yaml, .yml or .json file."),
                               {.file = path});
    }
    return files;
}

} // namespace

Result<std::vector<Document>> parseDocuments(std::string_view bytes, const QString& fileName)
{
    return parseObjects(std::string(bytes), fileName);
}

Result<std::vector<Document>> readDocuments(const QString& path)
{
    const auto files = manifestFilesAt(path, Subfolders::Skip);
    if (!files)
        return files.error();
    std::vector<Document> all;
    for (const QString& file : *files) {
        auto bytes = readFile(file);
        if (!bytes)
            return bytes.error();
        auto documents = parseObjects(std::move(*bytes), displayNameOfFile(file));
        if (!documents)
            return documents.error();
        std::ranges::move(*documents, std::back_inserter(all));
    }
    return all;
}

Result<> streamDocuments(const QString& path, const std::function<void(std::size_t position, Document&&)>& consume,
                         const StreamControl& control)
{
    const auto files = manifestFilesAt(path, Subfolders::Enter);
    if (!files)
        return files.error();
    std::size_t position = 0;
    for (qsizetype index = 0; index < files->size(); ++index) {
        const auto reportProgress = [&](double fraction) {
            if (control.reportProgress)
                control.reportProgress((static_cast<double>(index) + fraction) / static_cast<double>(files->size()));
        };
        const auto end = streamFile(files->at(index), position, consume, {control.stop, reportProgress});
        if (!end)
            return end.error();
        position = *end;
    }
    return {};
}

} // namespace claimboard
