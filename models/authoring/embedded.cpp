#include "authoring/embedded.h"

#include "base/text.h"
#include "manifest/yaml/yaml.h"

#include <QFile>

namespace claimboard::api {

Value readEmbeddedYaml(std::string_view path)
{
    QFile file(toQString(concat(":/claimboard/", path)));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("%s was not built in", qPrintable(file.fileName()));
    Result<Value> parsed = parseYaml(file.readAll().toStdString(), file.fileName());
    if (!parsed)
        qFatal("%s", qPrintable(parsed.error().toString()));
    return *std::move(parsed);
}

} // namespace claimboard::api
