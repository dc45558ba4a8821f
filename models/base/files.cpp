#include "base/files.h"

#include "base/atomicfile.h"

#include <QCoreApplication>
#include <QFile>
#include <QLocale>

#include <cstdio>

namespace claimboard {

namespace {

Error unreadable(const QString& path, const QString& cause)
{
    return Error::badInput(QCoreApplication::translate("Files", "The file cannot be read: %1").arg(cause),
                           {.file = displayNameOfFile(path)});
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
    AtomicFile file(path);
    const Result<> written = file.write(bytes);
    return written ? file.commit() : written;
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
