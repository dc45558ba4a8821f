#include "manifest/documents/documents.h"

#include "base/files.h"
#include "base/text.h"
#include "manifest/documents/filestream.h"
#include "manifest/documents/objectcollector.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace claimboard {

namespace {

Result<QStringList> manifestFilesAt(const QString& path)
{
    if (path == u"-" || !QFileInfo(path).isDir())
        return QStringList{path};
    const QDir folder(path);
    QStringList files = folder.entryList({QStringLiteral("*.yaml"), QStringLiteral("*.yml"), QStringLiteral("*.json")},
                                         QDir::Files, QDir::Name);
    if (files.isEmpty()) {
        return Error::badInput(QCoreApplication::translate("Manifest", "The folder has no .yaml, .yml or .json file."),
                               {.file = path});
    }
    for (QString& file : files)
        file = folder.filePath(file);
    return files;
}

Result<std::vector<Document>> objectsIn(std::string bytes, const QString& fileName)
{
    auto parsed = parseText(std::move(bytes), fileName);
    if (!parsed)
        return parsed.error();
    return collectObjects(std::move(*parsed));
}

} // namespace

Place Document::locate(std::string_view field) const
{
    Place place = source ? source->locate(field) : Place();
    place.field = toQString(field);
    return place;
}

Result<std::vector<Document>> parseDocuments(std::string_view bytes, const QString& fileName)
{
    return objectsIn(std::string(bytes), fileName);
}

Result<std::vector<Document>> readDocuments(const QString& path)
{
    const auto files = manifestFilesAt(path);
    if (!files)
        return files.error();
    std::vector<Document> all;
    for (const QString& file : *files) {
        auto bytes = readFile(file);
        if (!bytes)
            return bytes.error();
        auto documents = objectsIn(std::move(*bytes), displayNameOfFile(file));
        if (!documents)
            return documents.error();
        std::ranges::move(*documents, std::back_inserter(all));
    }
    return all;
}

Result<> streamDocuments(const QString& path, const std::function<void(std::size_t position, Document&&)>& consume,
                         const StreamControl& control)
{
    const auto files = manifestFilesAt(path);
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
