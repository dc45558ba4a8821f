#pragma once

#include "base/text.h"
#include "manifest/fieldpath.h"
#include "manifest/yaml/yaml.h"

#include <QFile>
#include <QTemporaryDir>

namespace claimboard::testing {

/// A value written in YAML's flow style.
inline Value flow(std::string_view yaml)
{
    return *parseYaml(yaml);
}

inline QString spelled(const std::vector<FieldPath>& paths)
{
    QStringList texts;
    for (const FieldPath& path : paths)
        texts.append(toQString(path.toString()));
    return texts.join(u' ');
}

/// Returns the path.
inline QString saveIn(const QTemporaryDir& folder, const char* name, std::string_view bytes)
{
    QFile file(folder.filePath(QString::fromUtf8(name)));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        qFatal("A fixture cannot be written.");
    return file.fileName();
}

} // namespace claimboard::testing
