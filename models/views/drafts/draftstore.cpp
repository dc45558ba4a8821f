#include "views/drafts/draftstore.h"

#include "base/files.h"
#include "base/text.h"
#include "manifest/json/json.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

#include <algorithm>

namespace claimboard::views {

namespace {

Result<Draft> readDraft(const QFileInfo& file)
{
    const auto unreadable = [&](const QString& cause) {
        return Error{.category = Error::Category::Storage,
                     .message = cause,
                     .nextStep = QCoreApplication::translate("Drafts", "The file is left as it is."),
                     .place = {.file = file.filePath()}};
    };
    const Result<std::string> bytes = readFile(file.filePath());
    const Result<Value> stored = bytes ? parseJson(*bytes) : bytes.error();
    if (!stored)
        return unreadable(stored.error().message);
    const Value& root = *stored;
    if (root["formatVersion"].toInt() > DraftStore::formatVersion)
        return unreadable(QCoreApplication::translate("Drafts", "A newer Claimboard wrote this draft."));
    if (!root["formatVersion"].isInt() || !root["text"].isString())
        return unreadable(QCoreApplication::translate("Drafts", "This is not a draft."));
    return Draft{.id = file.completeBaseName(),
                 .clusterId = toQString(root["cluster"]["id"].text()),
                 .clusterName = toQString(root["cluster"]["name"].text()),
                 .server = toQString(root["cluster"]["server"].text()),
                 .kind = api::kindOf(root),
                 .ns = root["namespace"].atom(),
                 .text = root["text"].string(),
                 .bases = root["bases"].items(),
                 .replaced = root["replaced"].items(),
                 .savedAt = api::parseTime(root["savedAt"].text())};
}

} // namespace

DraftStore::DraftStore(QString folder)
    : m_folder(std::move(folder))
{
}

QString DraftStore::defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + QStringLiteral("/claimboard/drafts");
}

QString DraftStore::pathOf(const Draft& draft) const
{
    return QDir(m_folder).filePath(draft.id + QStringLiteral(".json"));
}

Result<> DraftStore::save(const Draft& draft) const
{
    Value cluster = Value::object({{"id", draft.clusterId.toStdString()}, {"name", draft.clusterName.toStdString()}});
    if (!draft.server.isEmpty())
        cluster.set("server", draft.server.toStdString());
    const Value root = Value::object({{"formatVersion", formatVersion},
                                      {"savedAt", api::formatTime(draft.savedAt)},
                                      {"cluster", cluster},
                                      {"kind", draft.kind.name()},
                                      {"namespace", draft.ns},
                                      {"text", draft.text},
                                      {"bases", draft.bases},
                                      {"replaced", draft.replaced}});
    return writeFileAtomically(pathOf(draft), toJson(root, JsonLayout::Indented));
}

Result<> DraftStore::verify(const Draft& draft) const
{
    const Result<Draft> stored = readDraft(QFileInfo(pathOf(draft)));
    if (stored && stored->text == draft.text && stored->replaced == draft.replaced)
        return {};
    return Error{.category = Error::Category::Storage,
                 .message = QCoreApplication::translate("Drafts", "The file does not read back as it was written."),
                 .nextStep = stored ? QString() : stored.error().message,
                 .place = {.file = pathOf(draft)}};
}

void DraftStore::remove(const Draft& draft) const
{
    QFile::remove(pathOf(draft));
}

std::unique_ptr<QLockFile> DraftStore::lock(const Draft& draft) const
{
    auto file = std::make_unique<QLockFile>(pathOf(draft) + QStringLiteral(".lock"));
    // A draft may stay open for days, so age alone makes no lock stale.
    file->setStaleLockTime(0);
    file->tryLock();
    return file;
}

bool DraftStore::isOpen(const Draft& draft) const
{
    return lock(draft)->error() == QLockFile::LockFailedError;
}

DraftStore::Contents DraftStore::load() const
{
    Contents contents;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({QStringLiteral("*.json")}, QDir::Files)) {
        if (Result<Draft> draft = readDraft(file))
            contents.drafts.push_back(std::move(*draft));
        else
            contents.errors.push_back(draft.error());
    }
    std::ranges::stable_sort(contents.drafts, std::greater(), &Draft::savedAt);
    return contents;
}

} // namespace claimboard::views
