#include "base/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>

#include <cstdio>

namespace claimboard {

namespace {

constexpr QFile::Permissions ownerReadsAndWrites = QFile::ReadOwner | QFile::WriteOwner;

Error unreadable(const QString& path, const QString& cause)
{
    return Error::badInput(QCoreApplication::translate("Files", "The file cannot be read: %1").arg(cause),
                           {.file = displayNameOfFile(path)});
}

Error unwritable(const QString& path, const QString& cause)
{
    return {.category = Error::Category::Storage,
            .message = QCoreApplication::translate("Files", "The file cannot be written: %1").arg(cause),
            .place = {.file = path}};
}

/// A failure shows when the file is opened, with the system's reason.
void makePrivateFolder(const QString& path)
{
    const QFileInfo folder(path);
    if (folder.exists() || folder.isRoot())
        return;
    makePrivateFolder(folder.absolutePath());
    QDir().mkdir(path, ownerReadsAndWrites | QFile::ExeOwner);
}

} // namespace

Result<std::string> readFile(const QString& path, std::size_t limit)
{
    QFile file;
    if (path != u"-")
        file.setFileName(path);
    if (!(path == u"-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        return unreadable(path, file.errorString());
    const auto expected = static_cast<std::size_t>(file.isSequential() ? 0 : file.size());
    if (expected > limit)
        return tooLargeError(displayNameOfFile(path), limit);

    std::string bytes;
    bytes.reserve(expected);
    std::string block(std::size_t{1} << 16U, '\0');
    while (true) {
        const qint64 count = file.read(block.data(), std::ssize(block));
        if (count < 0)
            return unreadable(path, file.errorString());
        if (count == 0)
            return bytes;
        if (bytes.size() + count > limit)
            return tooLargeError(displayNameOfFile(path), limit);
        bytes.append(block, 0, count);
    }
}

Result<> writeFileAtomically(const QString& path, std::string_view bytes)
{
    makePrivateFolder(QFileInfo(path).absolutePath());
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return unwritable(path, file.errorString());
    // Some file systems have no permissions, and saving to them must still work.
    file.setPermissions(ownerReadsAndWrites);
    if (file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) || !file.commit())
        return unwritable(path, file.errorString());
    return {};
}

QString displayNameOfFile(const QString& path)
{
    return path == u"-" ? QStringLiteral("<stdin>") : path;
}

Error tooLargeError(const QString& fileName, std::size_t limit)
{
    return Error::badInput(QCoreApplication::translate("Files", "The input is larger than the limit of %1.")
                               .arg(QLocale().formattedDataSize(static_cast<qint64>(limit), 0)),
                           {.file = fileName});
}

} // namespace claimboard
