#include "base/atomicfile.h"

#include "base/platform.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

namespace claimboard {

namespace {

constexpr QFile::Permissions ownerReadsAndWrites = QFile::ReadOwner | QFile::WriteOwner;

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

AtomicFile::AtomicFile(const QString& path)
    : m_file(path)
{
    makePrivateFolder(QFileInfo(path).absolutePath());
    // Unbuffered, since Qt 6.4's commit() does not notice when its last flush fails.
    if (!m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        fail(m_file.errorString());
        return;
    }
    // Some file systems have no permissions, and saving to them must still work.
    m_file.setPermissions(ownerReadsAndWrites);
}

Result<> AtomicFile::write(std::string_view bytes)
{
    // A write that is cut short has no error of its own, so the rest is tried in order to learn the cause.
    while (m_state && !bytes.empty()) {
        const qint64 count = m_file.write(bytes.data(), std::ssize(bytes));
        if (count > 0)
            bytes.remove_prefix(count);
        else
            fail(m_file.errorString());
    }
    return m_state;
}

Result<> AtomicFile::commit()
{
    // A network file system reports a full disk only here, and QSaveFile ignores that.
    if (m_state && !platform::syncToDisk(m_file.handle()))
        fail(qt_error_string());
    if (m_state && !m_file.commit())
        fail(m_file.errorString());
    return m_state;
}

void AtomicFile::fail(const QString& cause)
{
    m_state =
        Error{.category = Error::Category::Storage,
              .message = QCoreApplication::translate("Files", "The file cannot be written: %1").arg(cause),
              .nextStep = QCoreApplication::translate("Files", "Check that its folder can be written and has room."),
              .place = {.file = m_file.fileName()}};
}

} // namespace claimboard
