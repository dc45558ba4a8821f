#include "views/privatefile.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace claimboard::views {

Result<> writePrivateFile(const QString& path, const QByteArray& content)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        // Some file systems have no permissions, and that is no reason to lose the content.
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
        if (file.write(content) == content.size() && file.commit())
            return {};
    }
    return Error{
        .category = Error::Category::Storage,
        .message = QCoreApplication::translate("Files", "%1 could not be written: %2").arg(path, file.errorString()),
        .nextStep = QCoreApplication::translate("Files", "Check that its folder can be written and has room.")};
}

} // namespace claimboard::views
